-- What changed in the period about the money of earlier ones.
DECLARE each_row NO SCROLL CURSOR FOR
WITH changed AS MATERIALIZED (
    SELECT * FROM closeout.reported_operations
    WHERE account = $1 AND created < $2 AND changed_at >= $2
      -- Each side of this has an index.
      AND (changed_at - created > interval '1 minute' OR created >= $2 - interval '1 minute')
), compared AS MATERIALIZED (
    SELECT o.*, (SELECT coalesce(result, state) FROM closeout.standing_before(o.id, $2)) AS was,
           CASE WHEN changed_at < $3 THEN outcome
                ELSE (SELECT coalesce(result, state) FROM closeout.standing_before(o.id, $3)) END AS now
    FROM changed o
)
SELECT id AS operation_id, reference, type, created, currency, amount, is_money, was, now,
       CASE WHEN changed_at < $3 THEN changed_at ELSE (
           SELECT min(at) FROM closeout.timeline
           WHERE operation_id = c.id AND at >= $2 AND coalesce(result, state) = now) END AS at
FROM compared c WHERE was <> now
UNION ALL
-- A payout, refund or bank debit with no operation, which failed or was canceled.
SELECT NULL, s.id, s.type, s.created, s.currency, s.taken, true, 'reported', 'failed', ended.at
FROM closeout.endings_since($1, $2) ended
JOIN closeout.sources s ON s.id = ended.object_id AND s.account = $1
WHERE ended.at >= $2 AND ended.at < $3 AND s.created < $2 AND s.type IN ('payout', 'refund', 'charge')
  AND s.status IN ('failed', 'canceled') AND NOT s.is_hold AND NOT s.is_copy
  AND (SELECT id FROM closeout.operation_behind(s.id, s.stamp, s.inherits_from, s.invoice)) IS NULL
ORDER BY at, reference;
