-- Gives accounts a schedule for the event list $1 and for each list in $2, which start $3 seconds
-- back. With $4, does so for every account and drops other schedules; otherwise only for new ones.
WITH due AS (
    UPDATE closeout.accounts SET scheduled = true
    WHERE id = ANY (ARRAY(SELECT id FROM closeout.accounts WHERE NOT scheduled
                          UNION ALL SELECT id FROM closeout.accounts WHERE $4))
    RETURNING id, closeout.unix(first_seen) AS first_second
), dropped AS (
    DELETE FROM closeout.schedules WHERE $4 AND path <> $1 AND path <> ALL ($2)
)
INSERT INTO closeout.schedules (account, path, done_second)
SELECT id, $1, first_second - 1 FROM due
UNION ALL
SELECT id, unnest($2), closeout.unix(closeout.now()) - $3 FROM due
ON CONFLICT DO NOTHING;
