-- Drops the schedules of lists other than $1, and has every account's next runs worked out again.
WITH dropped AS (DELETE FROM closeout.schedules WHERE path <> ALL ($1))
UPDATE closeout.accounts SET scheduled = false
WHERE id = ANY (ARRAY(SELECT id FROM closeout.accounts WHERE scheduled ORDER BY id FOR UPDATE));
