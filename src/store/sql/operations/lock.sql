-- The operations with the ids $1, the callers' keys $2 or the references $3; and those that follow
-- the objects $4.
SELECT o AS operation,
       EXISTS (SELECT FROM closeout.findings WHERE operation_id = o.id AND decided_at IS NULL OFFSET 0) AS has_open_finding
FROM closeout.operations o
WHERE id = ANY ($1 || ARRAY(
    SELECT id FROM closeout.operations WHERE idempotency_key = ANY ($2) AND callers_key
    UNION ALL
    SELECT id FROM closeout.operations WHERE reference = ANY ($3)
    UNION ALL
    SELECT id FROM closeout.operations WHERE object_id = ANY ($4) AND follows))
ORDER BY id
FOR UPDATE OF o;
