-- Newest first. $1: limit. $2: the id to start after. Optional: $3 schedule.
SELECT id, 'report' AS object, schedule, period_from AS "from", period_to AS "to", timezone, created, can_close,
       blocker_count,
       to_json(ARRAY(SELECT d FROM (
           SELECT channel, closeout.unix(delivered_at) AS delivered_at, attempts, last_error
           FROM closeout.report_deliveries WHERE report_id = r.id ORDER BY channel) d)) AS deliveries
FROM closeout.reports r
WHERE ($2 IS NULL OR id < $2) AND ($3 IS NULL OR schedule = $3)
ORDER BY id DESC LIMIT $1;
