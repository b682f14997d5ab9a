-- Newest first. $1: limit. $2: the id to start after. Optional: $3 schedule, $4 account.
SELECT id, schedule, account, period_from, period_to, timezone, created, blocker_count, position, NULL::text AS model
FROM closeout.reports
WHERE ($2 IS NULL OR id < $2) AND ($3 IS NULL OR schedule = $3) AND ($4 IS NULL OR account = $4)
ORDER BY id DESC LIMIT $1;
