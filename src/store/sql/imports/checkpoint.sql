-- Moves a checkpoint, if the lease ($1 import, $2 window, $3 fence) still holds and the checkpoint is
-- still at step $4. Otherwise it fails, so that the page is rolled back with it: the worker that reads
-- the page again must still find its objects new. Run imports/lock first.
--   $5 to $9: cursor, floor, top, reached and done.  $10, $11: the seconds now covered, or null.
--   $12 to $17: whether there was a page, its first and last id, and its new, changed and unchanged.
--   $18 to $22: the kind, from, to, floor and restarts of a window to spawn, or null.
WITH moved AS (
    UPDATE closeout.import_windows
    SET cursor = $5, floor_second = $6, top_second = $7, reached_second = $8, done = $9,
        covered = CASE WHEN $10 IS NULL THEN 'empty' ELSE int8range($10, $11, '[]') END,
        step = step + 1, runnable = NOT $9, leased = NOT $9, failures = 0
    WHERE import_id = $1 AND number = $2 AND fence = $3 AND step = $4 AND runnable
    RETURNING *
), counted AS (
    UPDATE closeout.imports i
    SET pages = pages + $12::int, new = new + $15, changed = changed + $16, unchanged = unchanged + $17,
        windows = windows + spawned, open_windows = open_windows + spawned - $9::int,
        state = CASE WHEN open_windows + spawned = $9::int THEN 'complete' ELSE state END,
        finished = CASE WHEN open_windows + spawned = $9::int THEN closeout.now() END
    FROM moved, (SELECT ($18 IS NOT NULL)::int) AS this(spawned)
    WHERE i.id = $1
    RETURNING i.*
), logged AS (
    INSERT INTO closeout.import_pages (import_id, number, window_number, first_id, last_id, new, changed, unchanged)
    SELECT id, pages, $2, $13, $14, $15, $16, $17 FROM counted WHERE $12
), spawned AS (
    INSERT INTO closeout.import_windows (import_id, number, path, filters, kind, timed, covers, from_second,
                                         to_second, floor_second, restarts, priority, connected)
    SELECT $1, counted.windows, m.path, m.filters, $18, m.timed, m.covers, $19, $20, $21, $22, m.priority, m.connected
    FROM moved m, counted WHERE $18 IS NOT NULL
), covered AS (
    INSERT INTO closeout.coverage AS c
    SELECT counted.account, m.path, m.filters, int8multirange(m.covered)
    FROM moved m, counted WHERE $10 IS NOT NULL AND counted.parent_id IS NULL
    ON CONFLICT (account, path, filters) DO UPDATE SET seconds = c.seconds + excluded.seconds
)
SELECT coalesce((SELECT open_windows FROM counted), closeout.lease_ended()) AS open_windows;
