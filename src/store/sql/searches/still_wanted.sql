-- Whether any operation that was due at $3 is still to be found on account $1's list $2.
SELECT EXISTS (SELECT FROM closeout.operations WHERE next_check <= $3 AND account = $1 AND list = $2) AS wanted;
