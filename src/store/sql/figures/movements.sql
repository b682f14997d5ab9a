-- The statements in this folder begin with a report's scope: $1 its account, $2 and $3 its period, $4 its position,
-- and $5 how many items to list.
--
-- The period's movements, summed in one pass for every section that needs them. $6: the second at which each bar begins.
SELECT width_bucket(created, (SELECT array_agg(to_timestamp(s::bigint)) FROM unnest($6) s)) - 1 AS bar,
       balance_type, currency, category, coalesce(source_currency, currency) AS source_currency,
       coalesce(is_copy, false) AS is_copy, operation_id IS NOT NULL AS tracked,
       -- As a subquery this is always hashed. As a join, it can be planned as a loop.
       (source_id IN (SELECT object_id FROM closeout.endings_since($1, $2) WHERE at < $3)) IS TRUE AS undone,
       count(*), count(*) FILTER (WHERE fee <> fee_application) AS with_fee,
       count(*) FILTER (WHERE fee_application <> 0) AS with_application_fee,
       sum(gross)::bigint AS gross, sum(fee)::bigint AS fee, sum(fee_tax)::bigint AS fee_tax,
       sum(fee_application)::bigint AS fee_application,
       -- A partial capture can be booked in full and then reversed in part. Several captures each book their own.
       sum(CASE WHEN source_currency <> currency THEN source_amount ELSE least(abs(gross), source_amount) END)::bigint
           AS source_amount
FROM closeout.movements
WHERE account = $1 AND created >= $2 AND created < $3 AND position <= $4
GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;
