-- Operations of earlier periods that changed in this one, less what their own report already showed.
WITH changed AS MATERIALIZED (
    SELECT * FROM closeout.reported_operations
    WHERE created < $1 AND changed_at >= $1
      AND (changed_at - created > interval '1 minute' OR created >= $1 - interval '1 minute')
), compared AS MATERIALIZED (
    SELECT o.*,
           CASE WHEN own.created >= $1
                THEN coalesce((SELECT outcome FROM closeout.report_marks WHERE report_id = own.id AND subject = o.id),
                              closeout.outcome_before(o.id, own.created - interval '1 minute'))
                ELSE closeout.outcome_before(o.id, $1) END AS was,
           CASE WHEN changed_at < $2 THEN outcome ELSE closeout.outcome_before(o.id, $2) END AS now
    FROM changed o LEFT JOIN closeout.own_report($1, $5, o.created) own ON true
    WHERE own.created IS NULL OR own.created < $2
), adjusted AS (
    SELECT id, reference, type, created, currency, was, now,
           CASE WHEN is_money THEN amount * ((now = 'succeeded')::int - (was = 'succeeded')::int) END AS effect,
           CASE WHEN changed_at < $2 THEN changed_at ELSE (
               SELECT min(at) FROM closeout.timeline
               WHERE operation_id = c.id AND at >= $1 AND coalesce(result, state) = now) END AS at
    FROM compared c WHERE was <> now
    UNION ALL
    -- A payout or a refund with no operation, which an earlier report listed before it failed or was canceled.
    -- Two events can tell of one change, even across a cut-off, so only the first counts.
    SELECT NULL, s.id, s.type, s.created, s.currency, 'reported', 'failed', -s.amount, min(e.created)
    FROM closeout.events e
    JOIN closeout.traced_objects s ON (s.id, s.type, s.account) = (e.object_id, e.object_type, e.account)
    WHERE e.type IN ('payout.failed', 'payout.canceled', 'refund.failed', 'refund.updated')
      AND e.created >= $1 - interval '1 day' AND e.created < $2 AND s.created < $1 AND s.operation IS NULL
      -- A canceled refund has no event of its own. PostgreSQL refuses some \u escapes, and none matters here.
      AND CASE WHEN e.type <> 'refund.updated' THEN true
               WHEN s.status = 'canceled' THEN (
                   SELECT data #>> '{object,status}' = 'canceled' AND data #> '{previous_attributes,status}' IS NOT NULL
                   FROM (SELECT replace(e.body, E'\\u', E'\\n')::json -> 'data') AS change(data)) END
      AND NOT EXISTS (SELECT FROM closeout.own_report($1, $5, s.created) own
                      JOIN closeout.report_marks ON report_id = own.id AND subject = s.id)
    GROUP BY s.id, s.type, s.account, s.created, s.currency, s.amount HAVING min(e.created) >= $1
)
SELECT (SELECT count(*) FROM adjusted) AS total,
       to_json(ARRAY(SELECT r FROM (
           SELECT type, currency, count(*), sum(effect) AS amount
           FROM adjusted WHERE effect <> 0 GROUP BY 1, 2 ORDER BY 2, 1) r)) AS money,
       to_json(ARRAY(SELECT r FROM (
           SELECT closeout.unix(at) AS at, id AS operation, reference, type, closeout.unix(created) AS created,
                  was, now, effect AS amount, currency
           FROM adjusted ORDER BY adjusted.at, id LIMIT $3) r)) AS data;
