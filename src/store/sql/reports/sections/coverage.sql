-- $8, $9: the path and filters of each pass that is re-listed.
--
-- The lists vouch for the time before an account was first seen, and for a gap in its events once the
-- repair has read them again in full. So events are needed only after both, unless there are no lists.
-- A repair reads events from over 29 days (696 hours) back.
WITH accounts AS (
    SELECT id, greatest(CASE WHEN cardinality($8) > 0 OR id <> '' THEN first_seen END,
                        (SELECT max(created) - interval '696 hours' FROM closeout.imports
                         WHERE repairs_gap AND account = a.id)) AS events_from
    FROM closeout.accounts a
), repairs AS (
    SELECT account, path, max(id) AS id, max(last_error) AS last_error
    FROM closeout.imports i
    WHERE repairs_gap AND state <> 'complete'
      AND (state = 'running' OR path = ANY ($8))
      AND NOT EXISTS (SELECT FROM closeout.imports
                      WHERE purpose IN ('user', 'scheduled') AND id > i.id AND (account, path) = (i.account, i.path)
                        AND state = 'complete' AND filters = '' AND from_second = 0 AND to_second = 0)
    GROUP BY 1, 2
), wanted AS (
    SELECT id AS account, path, filters, closeout.unix($1) AS first FROM accounts, unnest($8, $9) AS l(path, filters)
    UNION ALL
    SELECT id, '/v1/events', '', closeout.unix(least(greatest($1, events_from), $2)) FROM accounts
    UNION ALL
    SELECT account, path, '', closeout.unix($2) FROM repairs WHERE path <> ALL ($8)
), judged AS (
    SELECT w.account, w.path, w.filters, missing,
           -- An account that has left the platform can never be read again.
           (isempty(missing) AND r.id IS NULL)
               OR EXISTS (SELECT FROM closeout.schedules WHERE account = w.account AND account_gone) AS complete,
           coalesce(r.last_error, s.error) AS error, r.id AS repair
    FROM wanted w
    LEFT JOIN closeout.coverage c USING (account, path, filters)
    LEFT JOIN closeout.schedules s USING (account, path)
    LEFT JOIN repairs r USING (account, path),
    LATERAL (SELECT int8multirange(int8range(first, closeout.unix($2))) - coalesce(c.seconds, '{}')) AS m(missing)
)
SELECT count(*) AS total, count(*) FILTER (WHERE NOT complete) AS incomplete,
       to_json(ARRAY(SELECT r FROM (
           SELECT nullif(account, '') AS account, path, filters, complete, lower(missing) AS missing_from,
                  upper(missing) AS missing_to, error, repair
           FROM judged ORDER BY complete, judged.account, path, filters LIMIT $3) r)) AS data
FROM judged;
