-- The operations that a search ($1 account, $2 list, begun at $3, settling if $4) was made for. A
-- look-alike may be up to $5 milliseconds older than the first attempt.
WITH waiting AS MATERIALIZED (
    SELECT id, $4 AND listable AS settling, expected_type, asked_amount, asked_currency,
           first_sent_at - $5 * interval '1 ms' AS since
    FROM closeout.operations
    WHERE next_check <= $3 AND account = $1 AND list = $2 AND (settles_at <= $3) = $4
    LIMIT 256
), unclaimed AS MATERIALIZED (
    -- One pass for them all, since it reads every object of a day or more.
    SELECT x.*
    FROM (SELECT expected_type, min(since) AS since FROM waiting WHERE settling GROUP BY 1) w,
         LATERAL (SELECT type, amount, currency, max(created) AS newest
                  FROM closeout.objects x
                  WHERE type = w.expected_type AND created >= w.since AND account = $1 AND operation_id IS NULL
                    AND NOT EXISTS (SELECT FROM closeout.operations
                                    WHERE object_id = x.id AND kind = 'create' AND follows)
                  GROUP BY 1, 2, 3) x
)
SELECT id,
       settling AND EXISTS (
           SELECT FROM unclaimed
           WHERE type = expected_type AND newest >= since
             AND (amount = asked_amount) IS NOT FALSE AND (currency = asked_currency) IS NOT FALSE
       ) AS look_alike
FROM waiting;
