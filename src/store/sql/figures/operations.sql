-- The period's operations as they stood at the cut-off. $6: the second at which each bar begins.
-- Nearly all can be counted straight from their rows. The others changed after the cut-off, or their payment was
-- captured only in part, as were those with the ids $7.
WITH other AS MATERIALIZED (
    -- The first two are apart so that each has an index.
    SELECT id FROM closeout.operations WHERE changed_at >= $3 AND changed_at - created > interval '1 minute'
    UNION SELECT id FROM closeout.operations WHERE changed_at >= $3 AND created >= $3 - interval '1 minute' AND created < $3
    UNION SELECT operation_id FROM closeout.movements WHERE partly_taken AND account = $1 AND created >= $2
    UNION SELECT unnest($7) COLLATE "C"
), stood AS (
    SELECT created, expected_type AS type, currency, kind = 'create' AND amount IS NOT NULL AS is_priced_create,
           state, result, amount
    FROM closeout.operations o
    WHERE account = $1 AND created >= $2 AND created < $3 AND NOT EXISTS (SELECT FROM other WHERE id = o.id)
    UNION ALL
    SELECT o.created, o.expected_type, o.currency, o.kind = 'create' AND o.amount IS NOT NULL, stood.state, stood.result,
           CASE WHEN stood.result = 'succeeded' THEN (SELECT amount FROM closeout.reported_operations WHERE id = o.id)
                ELSE o.amount END
    FROM other JOIN closeout.operations o USING (id),
    LATERAL (SELECT * FROM closeout.standing_before(o.id, $3) WHERE o.changed_at >= $3
             UNION ALL SELECT o.state, o.result LIMIT 1) stood
    WHERE o.account = $1 AND o.created >= $2 AND o.created < $3
)
SELECT width_bucket(created, (SELECT array_agg(to_timestamp(s::bigint)) FROM unnest($6) s)) - 1 AS bar,
       type, lower(currency) AS currency, is_priced_create AND currency IS NOT NULL AS is_money, state, result,
       count(*), sum(amount)::text AS amount
FROM stood GROUP BY 1, type, stood.currency, is_priced_create, state, result;
