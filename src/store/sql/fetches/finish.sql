-- $1 to $3 name it. $4: how many asks the read answered; later ones are due again at $5.
WITH answered AS (DELETE FROM closeout.fetches WHERE (account, path, filters) = ($1, $2, $3) AND asks = $4)
UPDATE closeout.fetches SET due_at = $5, failures = 0 WHERE (account, path, filters) = ($1, $2, $3) AND asks <> $4;
