INSERT INTO closeout.fetches AS f (account, path, filters, type, object_id, is_list, for_user, due_at, for_operation)
SELECT DISTINCT ON (1, 2, 3) account, path, filters, type, object_id, is_list, for_user, due_at,
       bool_or(for_operation) OVER (PARTITION BY account, path, filters)
FROM unnest($1::closeout.wanted_fetch_input[]) ORDER BY 1, 2, 3, due_at DESC
ON CONFLICT (account, path, filters) DO UPDATE
SET asks = f.asks + 1, for_user = f.for_user OR excluded.for_user,
    for_operation = f.for_operation OR excluded.for_operation,
    -- A read settles a tie only if it begins late enough.
    due_at = CASE WHEN f.is_list THEN f.due_at ELSE greatest(f.due_at, excluded.due_at) END;
