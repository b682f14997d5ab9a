-- Every open finding, and those that were open in the period or are about one of its operations.
SELECT *, count(*) OVER () AS total, count(*) FILTER (WHERE decided_at IS NULL) OVER () AS total_open
FROM closeout.account_findings
WHERE account = $1 AND (decided_at IS NULL
   OR decided_at >= $2 AND (created < $3 OR operation_created >= $2 AND operation_created < $3 OR EXISTS (
          SELECT FROM closeout.objects o WHERE o.id = object_id AND o.account = $1 AND o.created >= $2 AND o.created < $3)))
ORDER BY decided_at IS NOT NULL, created, id LIMIT $5;
