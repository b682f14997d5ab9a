-- The lists on which operations wait to be looked for at $1, and that no search is walking. A list
-- rests $2 milliseconds between scans, and $3 between settling searches unless someone asks again.
SELECT d.*, lower(int8multirange(int8range(closeout.unix(d.since), NULL)) - coalesce(c.seconds, '{}')) AS unread_second
FROM (SELECT account, list, CASE WHEN settles_at <= $1 THEN 'settle' ELSE 'scan' END AS purpose,
             min(first_sent_at) AS since, bool_or(next_check > settles_at) AS rechecked
      FROM closeout.operations WHERE next_check <= $1 GROUP BY 1, 2, 3) d
LEFT JOIN LATERAL (SELECT range_intersect_agg(seconds) AS seconds FROM closeout.coverage
                   WHERE account = d.account AND path = d.list) c ON true
-- Each OFFSET 0 keeps its test an index look-up for one list, instead of a join with all imports. The lists
-- of states and of purposes repeat what the indexes imports_unconcluded and imports_searches begin with.
WHERE NOT EXISTS (SELECT FROM closeout.imports
                  WHERE NOT concluded AND state IN ('running', 'complete', 'failed')
                    AND purpose = d.purpose AND account = d.account AND path = d.list OFFSET 0)
  AND NOT EXISTS (SELECT FROM closeout.imports
                  WHERE purpose IN ('scan', 'settle') AND purpose = d.purpose AND account = d.account AND path = d.list
                    AND created > $1 - CASE WHEN d.purpose = 'scan' OR rechecked THEN $2 ELSE $3 END * interval '1 ms'
                  OFFSET 0)
LIMIT 100;
