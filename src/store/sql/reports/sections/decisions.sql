-- Those made in the period, or since then about its operations. A finding shows its own.
WITH made AS (
    SELECT t.at, t.position, o.id, o.reference, t.detail::json AS detail
    FROM closeout.timeline t JOIN closeout.operations o ON o.id = t.operation_id
    WHERE t.kind = 'decision' AND t.at >= $1 AND (t.at < $2 OR o.created >= $1 AND o.created < $2)
      AND t.detail::json ->> 'finding' IS NULL
)
SELECT (SELECT count(*) FROM made) AS total,
       to_json(ARRAY(SELECT r FROM (
           SELECT closeout.unix(at) AS at, id AS operation, reference, detail ->> 'decision' AS decision,
                  detail ->> 'object' AS stripe_object, detail ->> 'by' AS by, detail ->> 'reason' AS reason
           FROM made ORDER BY position LIMIT $3) r)) AS data;
