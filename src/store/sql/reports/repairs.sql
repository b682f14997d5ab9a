-- Account $1's lists that must still be read in full after a gap in its events. One that failed matters only if
-- it is among the paths $2, and until a later read of the whole list.
SELECT path, max(id) AS import_id, max(last_error) AS error, bool_or(state = 'running') AS running
FROM closeout.imports i
WHERE repairs_gap AND account = $1 AND state <> 'complete' AND (state = 'running' OR path = ANY ($2))
  AND NOT EXISTS (SELECT FROM closeout.imports
                  WHERE purpose IN ('user', 'scheduled') AND id > i.id AND (account, path) = (i.account, i.path)
                    AND state = 'complete' AND filters = '' AND from_second = 0 AND to_second = 0)
GROUP BY 1 ORDER BY 1;
