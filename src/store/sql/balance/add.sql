-- A reading of account $1: $2 to $5 are its columns. Older ones go, except the last sound one and those whose
-- difference a person accepted.
WITH pruned AS (
    DELETE FROM closeout.balance_readings r
    WHERE account = $1
      AND (NOT sound OR id < (SELECT max(id) FROM closeout.balance_readings WHERE account = $1 AND sound)
                        AND NOT EXISTS (SELECT FROM closeout.balance_funds WHERE reading_id = r.id AND difference <> 0))
)
INSERT INTO closeout.balance_readings (account, taken_at, as_of, error, denied) VALUES ($1, $2, $3, $4, $5) RETURNING id;
