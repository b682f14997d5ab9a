-- Ends the lease $1 to $3, and leaves the window alone for $4 milliseconds. $5: what went wrong.
WITH noted AS (UPDATE closeout.imports SET last_error = $5 WHERE id = $1 AND $5 IS NOT NULL RETURNING id)
UPDATE closeout.import_windows
SET leased = false, available_at = closeout.now() + $4 * interval '1 ms',
    failures = failures + (SELECT count(*) FROM noted)
-- The count makes this lock the import before its window, as every other statement does.
WHERE import_id = $1 AND number = $2 AND fence = $3 AND (SELECT count(*) FROM noted) >= 0;
