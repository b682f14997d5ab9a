-- The operations with the ids $1, the keys $2 or the references $3, or that follow the objects $4.
SELECT o.*, EXISTS (SELECT FROM closeout.findings WHERE operation_id = o.id AND decided_at IS NULL) AS has_open_finding
FROM closeout.operations o
WHERE id = ANY ($1 || ARRAY(
    -- A key that is not the caller's is its operation's id.
    SELECT key FROM unnest($2) AS key WHERE starts_with(key, 'op_')
    UNION ALL
    SELECT id FROM closeout.operations WHERE idempotency_key = ANY ($2) AND callers_key
    UNION ALL
    SELECT id FROM closeout.operations WHERE reference = ANY ($3)
    UNION ALL
    SELECT id FROM closeout.operations WHERE object_id = ANY ($4) AND follows))
ORDER BY id
FOR UPDATE OF o;
