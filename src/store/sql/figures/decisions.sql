-- Those made in the period, or since then about its operations. A finding shows its own.
SELECT t.at, o.id AS operation_id, o.reference, d.decision, d.object AS object_id, d.by, d.reason, count(*) OVER () AS total
FROM closeout.timeline t JOIN closeout.operations o ON o.id = t.operation_id,
     json_to_record(t.detail::json) AS d(decision text, object text, by text, reason text, finding text)
WHERE t.kind = 'decision' AND t.at >= $2 AND (t.at < $3 OR o.created >= $2 AND o.created < $3) AND o.account = $1
  AND d.finding IS NULL
ORDER BY t.position LIMIT $5;
