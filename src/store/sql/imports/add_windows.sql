INSERT INTO closeout.import_windows (import_id, number, path, filters, kind, timed, covers, from_second,
                                     to_second, restarts, cursor, floor_second, priority, connected)
SELECT * FROM unnest($1::closeout.window_input[]);
