-- Newest first. $1: limit. $2: the id to start after. Optional: $3 kind, $4 operation, $5 open.
SELECT *
FROM closeout.findings
WHERE ($2 IS NULL OR id < $2)
  AND ($3 IS NULL OR kind = $3)
  AND ($4 IS NULL OR coalesce(operation_id, '') = $4) -- spelled as in the index findings_once
  AND ($5 IS NULL OR (decided_at IS NULL) = $5)
ORDER BY id DESC
LIMIT $1;
