-- Whether account $1 has an object of the types $2 that was made in the seconds $3 to $4.
SELECT EXISTS (SELECT FROM closeout.objects
               WHERE type = ANY ($2) AND account = $1
                 AND created >= to_timestamp($3) AND created < to_timestamp($4 + 1)) AS active;
