INSERT INTO closeout.imports (id, purpose, account, path, filters, parent_id, from_second, to_second,
                              page_size, children, repairs_gap, created, windows, open_windows)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $13);
