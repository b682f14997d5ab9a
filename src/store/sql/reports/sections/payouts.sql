-- The period's payouts, and those that the report before could not tie out yet.
WITH carried AS (
    SELECT p ->> 'id' AS id FROM closeout.reports r, json_array_elements(model::json #> '{payouts,data}') p
    WHERE r.id = (SELECT closeout.previous_report($1, $5))
      AND p ->> 'tie_out' = 'pending' AND p ->> 'status' NOT IN ('failed', 'canceled')
), payouts AS (
    SELECT id, account, created, status, amount, currency,
           data -> 'automatic' = 'false' OR data ->> 'reconciliation_status' = 'not_applicable' AS manual
    FROM closeout.objects
    WHERE type = 'payout' AND (created >= $1 AND created < $2 OR id = ANY (ARRAY(SELECT id FROM carried)))
), lines AS (
    -- Stripe lists the payout's own transaction among those that it paid out.
    SELECT p.id AS payout, t.id, t.created, t.data ->> 'type' AS type, closeout.id_in(t.data -> 'source') AS source,
           t.amount, closeout.integer_in(t.data -> 'fee') AS fee, closeout.integer_in(t.data -> 'net') AS net, t.currency
    FROM payouts p JOIN closeout.objects t ON t.parent_id = p.id AND t.account = p.account
    WHERE t.type || '' = 'balance_transaction' AND closeout.id_in(t.data -> 'source') IS DISTINCT FROM p.id
), by_type AS (
    SELECT payout, type, count(*), sum(amount) AS amount,
           CASE WHEN count(fee) = count(*) THEN sum(fee) END AS fee,
           CASE WHEN count(fee + net) = count(*) THEN sum(net) END AS net, currency
    FROM lines GROUP BY payout, type, currency
), summed AS (
    SELECT p.id, p.account, p.created, p.status, p.amount, p.currency, p.manual,
           coalesce(sum(b.count), 0) AS line_count, count(b.net) < count(b.count) AS lacks_fee,
           coalesce(sum(b.net) FILTER (WHERE b.currency = p.currency), 0) AS explained,
           EXISTS (SELECT FROM closeout.imports
                   WHERE path = '/v1/balance_transactions' AND parent_id = p.id AND state = 'complete') AS read
    FROM payouts p LEFT JOIN by_type b ON b.payout = p.id
    GROUP BY 1, 2, 3, 4, 5, 6, 7
), judged AS (
    SELECT *, CASE WHEN manual AND line_count = 0 THEN 'manual' WHEN lacks_fee OR NOT read THEN 'pending'
                   WHEN explained = amount THEN 'tied' ELSE 'remainder' END AS tie_out
    FROM summed
), shown AS (
    SELECT * FROM judged ORDER BY tie_out IN ('tied', 'manual'), created, id LIMIT $3
), shown_lines AS (
    -- The payouts share ten lists' worth of lines.
    SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY payout ORDER BY created, id) AS place
                   FROM lines WHERE payout IN (SELECT id FROM shown)) l
    WHERE place <= 10 * $3 / (SELECT greatest(count(*), 1) FROM shown)
), traced_lines AS MATERIALIZED (
    SELECT l.*, coalesce((SELECT operation FROM closeout.traced_objects WHERE id = l.source LIMIT 1),
                         closeout.operation_of(l.source)) AS operation
    FROM shown_lines l
)
SELECT (SELECT count(*) FROM judged) AS total,
       to_json(ARRAY(SELECT r FROM (
           SELECT p.id, nullif(p.account, '') AS account, closeout.unix(p.created) AS created, p.status,
                  closeout.operation_of(p.id) AS operation, p.created < $1 AS carried_forward, p.currency, p.amount,
                  explained, CASE WHEN tie_out IN ('tied', 'remainder') THEN p.amount - explained END AS remainder,
                  tie_out,
                  CASE tie_out
                      WHEN 'tied' THEN 'Fully explained by its balance transactions'
                      WHEN 'remainder' THEN 'Not explained by any balance transaction'
                      WHEN 'manual' THEN 'Stripe itemises only automatic payouts'
                      ELSE CASE WHEN read THEN 'A fee is not known yet'
                                ELSE 'Its balance transactions have not been read yet' END
                  END AS label,
                  ARRAY(SELECT t FROM (SELECT type, count, amount, fee, net, currency FROM by_type
                                       WHERE payout = p.id ORDER BY type, currency) t) AS by_type,
                  json_build_object('total', line_count, 'data', ARRAY(SELECT t FROM (
                      SELECT l.id, type, source, operation,
                             (SELECT reference FROM closeout.operations o WHERE o.id = operation) AS reference,
                             closeout.unix(l.created) AS created, amount, fee,
                             CASE WHEN fee IS NOT NULL THEN net END AS net, currency
                      FROM traced_lines l WHERE payout = p.id ORDER BY place) t)) AS lines
           FROM shown p ORDER BY p.created, p.id) r)) AS data;
