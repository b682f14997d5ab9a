SELECT account, path, done_second FROM closeout.schedules
WHERE import_id IS NULL AND next_run <= $1 ORDER BY next_run LIMIT 50;
