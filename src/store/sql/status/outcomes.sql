-- Operations by when they were recorded, oldest period first. $1: the start of the first period.
-- $2: a period's length in seconds. $3: how many periods. $4: the most operations to count. The
-- newest are counted first, so only the oldest periods can be incomplete.
WITH counted AS (
    SELECT (closeout.unix(created) - closeout.unix($1)) / $2 AS period,
           CASE state WHEN 'executed' THEN result ELSE state END AS outcome, count(*) AS n
    FROM (SELECT created, state, result FROM closeout.operations
          WHERE created >= $1 ORDER BY created DESC LIMIT $4) newest
    GROUP BY 1, 2)
SELECT closeout.unix($1) + period * $2 AS "from", closeout.unix($1) + (period + 1) * $2 - 1 AS "to",
       (SELECT coalesce(sum(c.n), 0) < $4 OR p.period > min(c.period) FROM counted c) AS complete,
       coalesce(json_object_agg(outcome, n) FILTER (WHERE outcome IS NOT NULL), '{}') AS counts
FROM generate_series(0, $3 - 1) p(period) LEFT JOIN counted USING (period)
GROUP BY p.period
ORDER BY p.period;
