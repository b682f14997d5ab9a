-- All operations on the objects $1, and those whose gateway caller gave one of the keys $2.
SELECT o AS operation,
       EXISTS (SELECT FROM closeout.findings WHERE operation_id = o.id AND decided_at IS NULL OFFSET 0) AS has_open_finding
FROM closeout.operations o
WHERE id = ANY (ARRAY(
    SELECT id FROM closeout.operations WHERE object_id = ANY ($1)
    UNION ALL
    SELECT id FROM closeout.operations WHERE given_key = ANY ($2)))
ORDER BY id
FOR UPDATE OF o;
