-- The next $5 items of a report, after the one with the time $6 and the id $7. The rest: see figures/movements.sql.
SELECT m.id, m.created, m.available_on, m.currency, m.gross, m.fee, m.category, m.type, m.balance_type, m.source_id,
       o.id AS operation_id, o.reference, m.payout_id,
       (SELECT data ->> 'description' FROM closeout.objects t
        WHERE (t.id, t.type, t.account) = (m.id, 'balance_transaction', m.account)) AS description
FROM (SELECT * FROM closeout.movements
      WHERE account = $1 AND (created, id) > (coalesce($6, $2), coalesce($7, '')) AND created < $3 AND position <= $4
      ORDER BY created, id LIMIT $5) m
LEFT JOIN closeout.operations o ON o.id = m.operation_id AND m.traced_position <= $4
ORDER BY m.created, m.id;
