-- Newest first. $1: limit. $9, $2: the time and id to start after. Optional: $3 state,
-- $4 result, $5 reference, $6 and $7 created from and before, $8 the ids that operations/find gave,
-- $10 a pattern for the path, $11 needs_decision.
-- The states beside $4 and $11 exclude nothing more. They let PostgreSQL use the index of states. OFFSET 0 keeps
-- the subquery a look-up for each row, where PostgreSQL would hash all open findings.
SELECT o AS operation,
       EXISTS (SELECT FROM closeout.findings WHERE operation_id = o.id AND decided_at IS NULL OFFSET 0) AS has_open_finding
FROM closeout.operations o
WHERE ($2 IS NULL OR (created, id) < ($9, $2))
  AND ($3 IS NULL OR state = $3)
  AND ($4 IS NULL OR result = $4 AND state = 'executed')
  AND ($5 IS NULL OR reference = $5)
  AND ($6 IS NULL OR created >= $6)
  AND ($7 IS NULL OR created < $7)
  AND ($8 IS NULL OR id = ANY ($8))
  AND ($10 IS NULL OR path ~ $10)
  AND ($11 IS NULL OR needs_decision = $11)
  AND ($11 IS NOT TRUE OR state IN ('pending', 'unknown', 'review', 'absent'))
ORDER BY created DESC, id DESC
LIMIT $1;
