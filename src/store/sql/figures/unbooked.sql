-- The payments and refunds made from $6 to the cut-off, and the charges $7, that have no balance transaction.
-- The conditions on type and status are those of the index objects_payments.
DECLARE each_row NO SCROLL CURSOR FOR
WITH unbooked AS MATERIALIZED (
    SELECT id, type FROM closeout.objects o
    WHERE account = $1 AND type IN ('charge', 'refund') AND created >= $6 AND created < $3
      AND (type = 'refund' OR (type = 'charge' AND status IS DISTINCT FROM 'failed'))
      AND NOT EXISTS (SELECT FROM closeout.movements
                      WHERE source_id = o.id AND account = $1 AND created >= $6 - interval '24 hours' AND position <= $4)
    UNION
    SELECT id, 'charge' FROM unnest($7) AS watched(id)
    WHERE NOT EXISTS (SELECT FROM closeout.movements WHERE source_id = watched.id COLLATE "C" AND position <= $4)
    UNION
    SELECT id, type FROM closeout.objects o
    WHERE account = $1 AND type = 'payment_intent' AND status = 'succeeded' AND operation_id IS NULL
      AND created >= $2 AND created < $3
      AND NOT EXISTS (SELECT FROM closeout.movements
                      WHERE payment_intent = o.id AND account = $1 AND created >= $2 AND position <= $4)
)
SELECT s.id, s.type, s.created, s.status, s.amount, s.taken, s.currency, s.is_hold, s.refunded, s.is_copy,
       s.payment_intent, operation.id AS operation_id, ended.at AS ended_at,
       (SELECT created FROM closeout.events WHERE id = s.event_id AND type IN ('charge.captured', 'charge.succeeded'))
           AS captured_at,
       CASE WHEN s.is_hold THEN (SELECT status FROM closeout.objects
                                 WHERE (id, type, account) = (s.payment_intent, 'payment_intent', $1)) END AS intent_status,
       charge.id IS NOT NULL AS has_charge, charge.is_hold AS charge_is_hold,
       charge.amount - charge.taken AS charge_released,
       EXISTS (SELECT FROM closeout.findings
               WHERE coalesce(operation_id, '') = '' AND kind = 'missing_transaction' AND subject = $1 || ' ' || s.id)
           AS has_finding
FROM unbooked u
CROSS JOIN LATERAL (SELECT * FROM closeout.sources WHERE (id, type, account) = (u.id, u.type, $1) LIMIT 1) s
CROSS JOIN closeout.operation_behind(s.id, s.stamp, s.inherits_from, s.invoice) operation
LEFT JOIN closeout.endings_since($1, $2) ended ON ended.object_id = s.id
LEFT JOIN LATERAL (SELECT * FROM closeout.sources WHERE (id, type, account) = (s.charge, 'charge', $1) LIMIT 1) charge ON true
ORDER BY s.created, s.id;
