-- What account $1's movements from $2 to $3 add up to, of those with a position above $4 and up to $5.
SELECT balance_type, currency, sum(gross - fee)::bigint AS amount, 0 AS difference FROM closeout.movements
WHERE account = $1 AND created >= $2 AND created < $3 AND position > $4 AND position <= $5
GROUP BY 1, 2;
