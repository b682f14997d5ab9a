-- The first $7 transactions of each of the payouts $6, as in movements/items.sql.
DECLARE each_row NO SCROLL CURSOR FOR
SELECT m.id, m.created, m.available_on, m.currency, m.gross, m.fee, m.category, m.type, m.balance_type, m.source_id,
       o.id AS operation_id, (SELECT reference FROM closeout.operations WHERE id = o.id), m.payout_id,
       NULL::text AS description
FROM unnest($6) AS p(id),
LATERAL (SELECT * FROM closeout.movements
         WHERE payout_id = p.id COLLATE "C" AND account = $1 AND source_id IS DISTINCT FROM payout_id
         ORDER BY created, id LIMIT $7) m,
-- A payout can hold transactions of an earlier period, which this report has not traced.
LATERAL (SELECT coalesce(m.operation_id,
                         (SELECT id FROM closeout.operation_behind(m.source_id, m.stamp, m.payment_intent, m.invoice)))
         OFFSET 0) AS o(id)
ORDER BY m.created, m.id;
