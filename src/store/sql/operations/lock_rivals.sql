-- The operations that another call could collide with: all that are on the objects $1, those whose
-- gateway caller gave one of the keys $2, and a few that guard each of the request hashes $3.
SELECT o AS operation,
       EXISTS (SELECT FROM closeout.findings WHERE operation_id = o.id AND decided_at IS NULL OFFSET 0) AS has_open_finding
FROM closeout.operations o
WHERE id = ANY (ARRAY(
    SELECT id FROM closeout.operations WHERE object_id = ANY ($1)
    UNION ALL
    SELECT id FROM closeout.operations WHERE given_key = ANY ($2)
    UNION ALL
    SELECT twin.id
    FROM unnest($3) AS request(hash),
         LATERAL (SELECT id FROM closeout.operations WHERE request_hash = hash AND guards_twins LIMIT 4) twin))
ORDER BY id
FOR UPDATE OF o;
