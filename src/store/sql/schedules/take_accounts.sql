-- Takes some of the accounts whose next runs have to be worked out. Each gets the schedules that it lacks,
-- of the lists $1. Its event list $2 starts when it was first seen, and the others start $3 seconds back.
WITH taken AS (
    UPDATE closeout.accounts SET scheduled = true
    WHERE id = ANY (ARRAY(SELECT id FROM closeout.accounts WHERE NOT scheduled ORDER BY id LIMIT 200
                          FOR UPDATE SKIP LOCKED))
    RETURNING id, first_seen
), added AS (
    INSERT INTO closeout.schedules (account, path, done_second, next_run)
    SELECT id, path, CASE WHEN path = $2 THEN closeout.unix(first_seen) - 1 ELSE closeout.unix(closeout.now()) - $3 END,
           'infinity'
    FROM taken, unnest($1) AS path
    ON CONFLICT DO NOTHING
)
SELECT id FROM taken;
