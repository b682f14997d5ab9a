INSERT INTO closeout.imports (id, purpose, account, path, filters, parent_id, from_second, to_second,
                              page_size, children, repairs_gap, created, windows, open_windows)
SELECT *, windows FROM unnest($1::closeout.import_input[]);
