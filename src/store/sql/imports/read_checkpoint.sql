-- Waits for a commit that is still under way, and then gives the window's step.
SELECT step, fence FROM closeout.import_windows WHERE import_id = $1 AND number = $2 FOR SHARE;
