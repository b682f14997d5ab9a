-- The payouts that may concern the period: its own, earlier ones that were not settled when it began, and those
-- with the ids $6. Nothing stays on its way for 90 days.
WITH ended AS MATERIALIZED (
    SELECT * FROM closeout.endings_since($1, $2)
)
SELECT p.id, p.created, p.status, p.amount, p.currency, f.arrival_date, f.failure_code, f.reconciliation_status,
       f.automatic, f.trace_id, concerns_period, ended.at AS failed_at,
       (SELECT id FROM closeout.operation_behind(p.id, p.operation_id, NULL, NULL)) AS operation_id,
       lines.complete AS lines_read, lines.running OR EXISTS (
           SELECT FROM closeout.fetches
           WHERE (account, path, filters) = ($1, '/v1/balance_transactions', 'payout=' || p.id)) AS lines_awaited,
       lines.error AS lines_error,
       -- The money of a failed payout comes back as a transaction, which a later payout takes out again.
       EXISTS (SELECT FROM closeout.movements m
               JOIN closeout.objects later ON (later.id, later.type, later.account) = (m.payout_id, 'payout', $1)
               WHERE m.source_id = p.id AND m.category = 'payout_reversal' AND later.id <> p.id
                 AND later.status = 'paid') AS paid_again
FROM closeout.objects p
CROSS JOIN LATERAL (
    SELECT to_timestamp(abs(closeout.figure_in(data -> 'arrival_date'))) AS arrival_date,
           data ->> 'failure_code' AS failure_code, data ->> 'reconciliation_status' AS reconciliation_status,
           data -> 'automatic' IS DISTINCT FROM 'false' AS automatic, data #>> '{trace_id,value}' AS trace_id) f
CROSS JOIN LATERAL (
    SELECT bool_or(state = 'complete') AS complete, coalesce(bool_or(state = 'running'), false) AS running,
           max(last_error) AS error
    FROM closeout.imports WHERE path = '/v1/balance_transactions' AND parent_id = p.id) lines
LEFT JOIN ended ON ended.object_id = p.id
CROSS JOIN LATERAL (SELECT coalesce(
    p.created >= $2 - interval '90 days' AND p.created < $3 AND (
        p.created >= $2 OR f.arrival_date >= $2 OR ended.at >= $2 OR p.status IN ('pending', 'in_transit')
        OR f.reconciliation_status = 'in_progress'
        OR p.id IN (SELECT object_id FROM closeout.events
                    WHERE type = 'payout.reconciliation_completed' AND created >= $2)), false)) AS this(concerns_period)
WHERE p.type = 'payout' AND p.account = $1 AND p.amount IS NOT NULL AND p.currency IS NOT NULL
  AND (p.id = ANY ($6) OR p.created >= $2 - interval '90 days' AND p.created < $3) AND (p.id = ANY ($6) OR concerns_period)
ORDER BY p.created, p.id;
