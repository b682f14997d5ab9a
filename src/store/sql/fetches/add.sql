INSERT INTO closeout.fetches AS f (account, path, filters, type, object_id, is_list, for_user, due_at)
SELECT DISTINCT ON (1, 2, 3) * FROM unnest($1::closeout.fetch_input[]) ORDER BY 1, 2, 3, 8 DESC
ON CONFLICT (account, path, filters) DO UPDATE
SET asks = f.asks + 1, for_user = f.for_user OR excluded.for_user,
    -- A read settles a tie only if it begins late enough.
    due_at = CASE WHEN f.is_list THEN f.due_at ELSE greatest(f.due_at, excluded.due_at) END;
