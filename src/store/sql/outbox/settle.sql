-- One array each of id, error (null if it was delivered) and when to try again.
WITH delivered AS (
    DELETE FROM closeout.outbox
    WHERE id = ANY (ARRAY(SELECT id FROM unnest($1, $2) AS r(id, error) WHERE error IS NULL))
)
UPDATE closeout.outbox o SET last_error = r.error, due_at = r.due_at
FROM unnest($1, $2, $3) AS r(id, error, due_at)
WHERE o.id = ANY ($1) AND o.id = r.id AND r.error IS NOT NULL;
