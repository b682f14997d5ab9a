-- The money that the operations with the ids $1 move.
SELECT currency, sum(amount)::text AS amount, count(*) AS operations
FROM closeout.reported_operations
WHERE id = ANY ($1) AND moves_money AND priced
GROUP BY currency ORDER BY currency;
