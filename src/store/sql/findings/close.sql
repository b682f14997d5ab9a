-- $1: the finding. $2: who. $3: why. $4: when. Gives no row if it is not open.
UPDATE closeout.findings SET decided_by = $2, reason = $3, decided_at = $4 WHERE id = $1 AND decided_at IS NULL RETURNING id;
