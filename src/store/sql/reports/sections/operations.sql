-- Every section takes the same arguments. $1, $2 the period. $3: how many items to list. $4: the report's own time.
-- $5: its schedule. $6: the second at which each bar of the chart begins. The rest are explained where used.
WITH counted AS (
    SELECT width_bucket(created, (SELECT array_agg(to_timestamp(s::bigint)) FROM unnest($6) s)) AS bar,
           type, currency, is_money, state, result, unresolved, count(*), sum(amount) AS amount
    FROM closeout.reported_operations WHERE created >= $1 AND created < $2
    GROUP BY 1, 2, 3, 4, 5, 6, 7
)
SELECT (SELECT coalesce(sum(count), 0)::bigint FROM counted) AS total,
       to_json(ARRAY(SELECT r FROM (
           SELECT state, result, sum(count) AS count FROM counted GROUP BY 1, 2 ORDER BY 1, 2 DESC) r)) AS by_state,
       to_json(ARRAY(SELECT r FROM (
           SELECT type, currency, state, result, sum(count) AS count, sum(amount) AS amount
           FROM counted WHERE is_money GROUP BY 1, 2, 3, 4 ORDER BY 2, 1, 3, 4 DESC) r)) AS money,
       to_json(ARRAY(SELECT r FROM (
           SELECT start::bigint AS "from",
                  coalesce(sum(count) FILTER (WHERE result = 'succeeded'), 0) AS succeeded,
                  coalesce(sum(count) FILTER (WHERE result = 'processing'), 0) AS processing,
                  coalesce(sum(count) FILTER (WHERE NOT unresolved AND coalesce(result, 'failed') = 'failed'), 0) AS failed,
                  coalesce(sum(count) FILTER (WHERE unresolved), 0) AS unresolved
           FROM unnest($6) WITH ORDINALITY AS bars(start, bar) LEFT JOIN counted USING (bar)
           GROUP BY 1 ORDER BY 1) r)) AS over_time;
