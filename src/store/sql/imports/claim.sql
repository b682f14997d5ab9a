-- Leases the most urgent window for $3 milliseconds. $1, $2: the purposes that may read, as bits, on the
-- account itself and on connected ones. While a search (a purpose below $5) reads, bulk imports (from $4
-- up) read one window at a time. They do not stop, since on a busy account searches never pause.
WITH clock AS (SELECT closeout.now() AS now), chosen AS (
    SELECT import_id, number
    FROM closeout.import_windows
    WHERE runnable AND available_at <= (SELECT now FROM clock)
      AND (CASE WHEN connected THEN $2 ELSE $1 END >> priority::int) & 1 = 1
      AND (priority < $4 OR (
          SELECT bool_or(priority < $5) AND bool_or(priority >= $4) FROM closeout.import_windows
          WHERE runnable AND leased AND available_at > (SELECT now FROM clock)) IS NOT TRUE)
    ORDER BY priority, import_id, number
    LIMIT 1
    FOR UPDATE SKIP LOCKED
), leased AS (
    UPDATE closeout.import_windows w
    SET leased = true, fence = fence + 1, available_at = (SELECT now FROM clock) + $3 * interval '1 ms'
    WHERE (w.import_id, w.number) = (SELECT import_id, number FROM chosen)
    RETURNING w.*
)
SELECT i.*, w.number, w.fence, w.failures, w.path AS window_path, w.filters AS window_filters,
       w.from_second AS window_from, w.to_second AS window_to, w.kind, w.timed, w.covers, w.restarts,
       w.cursor, w.step, w.floor_second, w.top_second, w.reached_second
-- OFFSET 0 keeps this a look-up by id. A plan made while imports is small would otherwise read all of it.
FROM leased w, LATERAL (SELECT * FROM closeout.imports WHERE id = w.import_id OFFSET 0) i;
