-- The first of the period's movements in the categories $6 that have no operation.
SELECT coalesce(m.source_id, m.id) AS id, m.category, m.created, coalesce(m.source_currency, m.currency) AS currency,
       CASE WHEN m.source_currency <> m.currency THEN m.source_amount ELSE least(abs(m.gross), m.source_amount) END AS amount,
       (SELECT payment_intent FROM closeout.sources WHERE id = m.source_id AND account = $1 LIMIT 1) AS payment_intent
FROM (SELECT * FROM closeout.movements m
      WHERE account = $1 AND created >= $2 AND created < $3 AND position <= $4 AND operation_id IS NULL
        AND category = ANY ($6) AND is_copy IS NOT TRUE
        AND NOT EXISTS (SELECT FROM closeout.endings_since($1, $2) WHERE object_id = m.source_id AND at < $3)
      ORDER BY created, id LIMIT $5) m
ORDER BY m.created, m.id;
