-- How the period's operations that met a 500 ended. They are first counted by their number of seconds, so that the
-- median needs no sort of the operations themselves.
WITH counted AS MATERIALIZED (
    SELECT state, resolved_by, seconds, count(*), sum(failures) AS failures, sum(replays) AS replays
    FROM closeout.server_errors WHERE account = $1 AND created >= $2 AND created < $3
    GROUP BY 1, 2, 3
), ranked AS (
    SELECT *, 2 * sum(count) OVER (ending ORDER BY seconds) >= sum(count) OVER ending AS past_half
    FROM counted WINDOW ending AS (PARTITION BY state, resolved_by)
)
SELECT state, resolved_by, sum(count)::bigint AS count, sum(failures)::bigint AS failures, sum(replays)::bigint AS replays,
       min(seconds) FILTER (WHERE past_half) AS median_seconds, max(seconds) AS longest_seconds
FROM ranked GROUP BY 1, 2 ORDER BY 1, 2;
