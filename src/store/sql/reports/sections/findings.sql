-- Every open finding, and those that were open in the period or are about one of its operations.
WITH shown AS (
    SELECT f.id, f.created, decided_at IS NULL AS open, closeout.finding_json(f) AS item
    FROM closeout.findings f
    WHERE decided_at IS NULL
       OR decided_at >= $1 AND (f.created < $2 OR EXISTS (
              SELECT FROM closeout.operations o WHERE o.id = f.operation_id AND o.created >= $1 AND o.created < $2))
)
SELECT count(*) AS total, count(*) FILTER (WHERE open) AS open,
       to_json(ARRAY(SELECT item FROM shown ORDER BY open DESC, created, id LIMIT $3)) AS data
FROM shown;
