-- A webhook can close an operation before its 500 is reported, which counts as no time at all.
WITH hit AS (
    SELECT id, first_500_at, state, resolved_by, failures, copies,
           CASE WHEN resolved_at IS NOT NULL
                THEN greatest(closeout.unix(resolved_at) - closeout.unix(first_500_at), 0) END AS seconds
    FROM closeout.operations o,
    LATERAL (SELECT count(*) FILTER (WHERE attempt @> '{"status": 500, "replayed": false}') AS failures,
                    count(*) FILTER (WHERE attempt @> '{"status": 500, "replayed": true}') AS copies
             FROM (SELECT detail::jsonb FROM closeout.timeline WHERE operation_id = o.id AND kind = 'attempt'
                   OFFSET 0) parsed_once(attempt)) attempts
    WHERE created >= $1 AND created < $2 AND first_500_at IS NOT NULL
)
SELECT count(*) AS total, coalesce(sum(failures), 0)::bigint AS failures, coalesce(sum(copies), 0)::bigint AS replays,
       to_json(ARRAY(SELECT r FROM (
           SELECT state, resolved_by, count(*), sum(failures) AS failures, sum(copies) AS replays,
                  percentile_disc(0.5) WITHIN GROUP (ORDER BY seconds) AS median_seconds,
                  max(seconds) AS longest_seconds
           FROM hit GROUP BY 1, 2 ORDER BY 1, 2) r)) AS by_ending,
       to_json(ARRAY(SELECT r FROM (
           SELECT id AS operation, reference, closeout.unix(h.first_500_at) AS at, failures, copies AS replays,
                  h.state, h.resolved_by, seconds, amount, currency
           FROM (SELECT * FROM hit ORDER BY first_500_at, id LIMIT $3) h
           JOIN closeout.reported_operations USING (id) ORDER BY h.first_500_at, id) r)) AS data
FROM hit;
