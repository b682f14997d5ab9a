-- Leases the most urgent window for $3 milliseconds. $1, $2: the purposes that may read, as bits,
-- on the account itself and on connected ones. While a purpose below $5 reads, those from $4 up
-- read one window at a time: on a busy account searches never pause, so they cannot wait for that.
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
SELECT leased.*, i.account, i.parent_id, i.page_size, i.children, i.open_windows, i.created
FROM leased, LATERAL (SELECT * FROM closeout.imports WHERE id = leased.import_id OFFSET 0) i;
