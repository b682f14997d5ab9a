INSERT INTO closeout.import_windows (import_id, number, path, filters, kind, timed, covers, from_second,
                                     to_second, restarts, cursor, floor_second, priority, connected)
SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14);
