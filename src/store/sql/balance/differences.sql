-- Account $1's accepted differences that may have arisen from $2 to $3, other than those of reading $4.
SELECT balance_type, currency, 0 AS amount, sum(difference)::bigint AS difference
FROM (SELECT DISTINCT id, balance_type, currency, difference
      FROM closeout.balance_readings JOIN closeout.balance_funds ON reading_id = id
      WHERE account = $1 AND sound AND compared_from < $3 AND as_of > $2 AND id <> $4) accepted
GROUP BY 1, 2;
