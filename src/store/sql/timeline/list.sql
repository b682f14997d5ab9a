-- $1: the operation. $2: limit. $3: the entry to start after, or 0 before the first.
SELECT position, kind, at, state, result, detail
FROM closeout.timeline
WHERE operation_id = $1 AND position > $3
ORDER BY position
LIMIT $2;
