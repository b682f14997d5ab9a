-- Every captured charge, with or without an operation. Its fee is on its balance transaction, which
-- Stripe may make later, and is in the currency that the account settles in.
WITH charged AS (
    SELECT c.currency, coalesce(closeout.amount_taken(c.type, c.data), c.amount) AS amount,
           closeout.integer_in(t.data -> 'fee') AS fee, t.currency AS settled_in
    FROM closeout.objects c
    LEFT JOIN closeout.objects t ON t.id = closeout.id_in(c.data -> 'balance_transaction')
                                AND t.type = 'balance_transaction' AND t.account = c.account
    WHERE c.type = 'charge' AND c.created >= $1 AND c.created < $2 AND c.status = 'succeeded'
      AND c.data -> 'captured' IS DISTINCT FROM 'false'
), summed AS (
    SELECT currency, count(*), sum(amount) AS amount, sum(fee) AS fee,
           CASE WHEN fee IS NOT NULL THEN settled_in END AS fee_currency
    FROM charged GROUP BY 1, 5
)
SELECT coalesce(sum(count) FILTER (WHERE fee IS NULL), 0)::bigint AS pending,
       to_json(ARRAY(SELECT s FROM summed s ORDER BY currency, fee_currency)) AS money
FROM summed;
