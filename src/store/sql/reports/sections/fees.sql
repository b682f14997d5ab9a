-- Every captured charge, with or without an operation. Its fee is on its balance transaction, which
-- Stripe may make later, and is in the currency that the account settles in.
WITH charged AS (
    SELECT c.currency, coalesce(closeout.amount_taken('charge', c.data), c.amount) AS amount,
           closeout.integer_in(t.data -> 'fee') AS fee, t.currency AS settled_in
    FROM closeout.reported_charges($1, $5, $2) c
    LEFT JOIN closeout.objects t
           ON t.id = closeout.id_in(c.data -> 'balance_transaction') AND t.account = c.account
          AND t.type || '' = 'balance_transaction'
    WHERE closeout.result_of(c.status, c.data) = 'succeeded'
), summed AS (
    SELECT currency, count(*), sum(amount) AS amount, sum(fee) AS fee,
           CASE WHEN fee IS NOT NULL THEN settled_in END AS fee_currency
    FROM charged GROUP BY 1, 5
)
SELECT coalesce(sum(count) FILTER (WHERE fee IS NULL), 0)::bigint AS pending,
       to_json(ARRAY(SELECT s FROM summed s ORDER BY currency, fee_currency)) AS money
FROM summed;
