-- Moves a checkpoint, if the lease still holds and the checkpoint is still at the given step. Otherwise
-- the statement fails, so that the page is rolled back with it: the worker that reads the page again must
-- still find its objects new. Run imports/lock first.
WITH given AS (
    SELECT *, (spawned_kind IS NOT NULL)::int AS opened, done::int AS closed
    FROM unnest($1::closeout.checkpoint_input[]) LIMIT 1
), moved AS (
    UPDATE closeout.import_windows w
    SET cursor = g.cursor, floor_second = g.floor_second, top_second = g.top_second,
        reached_second = g.reached_second, done = g.done,
        covered = CASE WHEN covered_from IS NULL THEN 'empty' ELSE int8range(covered_from, covered_to, '[]') END,
        step = w.step + 1, runnable = NOT g.done, leased = NOT g.done, failures = 0
    FROM given g
    WHERE w.import_id = (SELECT import_id FROM given) AND w.number = (SELECT number FROM given)
      AND w.fence = g.fence AND w.step = g.step AND w.runnable
    RETURNING w.*
), counted AS (
    UPDATE closeout.imports i
    SET pages = pages + has_page::int,
        new = i.new + g.new, changed = i.changed + g.changed, unchanged = i.unchanged + g.unchanged,
        windows = windows + opened, open_windows = open_windows + opened - closed,
        state = CASE WHEN open_windows + opened = closed THEN 'complete' ELSE state END,
        finished = CASE WHEN open_windows + opened = closed THEN closeout.now() END
    FROM given g
    WHERE i.id = (SELECT import_id FROM moved)
    RETURNING i.*
), logged AS (
    INSERT INTO closeout.import_pages (import_id, number, window_number, first_id, last_id, new, changed, unchanged)
    SELECT i.id, i.pages, g.number, first_id, last_id, g.new, g.changed, g.unchanged
    FROM counted i, given g WHERE has_page
), spawned AS (
    INSERT INTO closeout.import_windows (import_id, number, path, filters, kind, timed, covers, from_second,
                                         to_second, floor_second, restarts, priority, connected)
    SELECT i.id, i.windows, m.path, m.filters, spawned_kind, m.timed, m.covers, spawned_from,
           spawned_to, spawned_floor, spawned_restarts, m.priority, m.connected
    FROM moved m, counted i, given WHERE opened = 1
), covered AS (
    INSERT INTO closeout.coverage AS c (account, path, filters, seconds)
    SELECT i.account, m.path, m.filters, int8multirange(m.covered)
    FROM moved m, counted i WHERE NOT isempty(m.covered) AND i.parent_id IS NULL
    ON CONFLICT (account, path, filters) DO UPDATE SET seconds = c.seconds + excluded.seconds
)
SELECT coalesce((SELECT open_windows FROM counted), closeout.lease_ended()) AS open_windows;
