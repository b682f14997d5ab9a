-- The money that the operations with the ids $1 move, in the shape that status gives money at risk.
WITH chosen AS (
    SELECT amount, currency, priced FROM closeout.reported_operations WHERE id = ANY ($1) AND moves_money
)
SELECT to_json(ARRAY(SELECT r FROM (
           SELECT currency, sum(amount) AS amount, count(*) AS operations
           FROM chosen WHERE priced GROUP BY 1 ORDER BY 1) r)) AS money,
       (SELECT count(*) FROM chosen WHERE NOT priced) AS unpriced;
