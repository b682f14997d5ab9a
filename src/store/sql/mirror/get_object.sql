-- $1: id. $2, $3: type and account, each optional.
SELECT id, 'stored_object' AS object, type, nullif(account, '') AS account, deleted, created, status,
       operation_id AS operation, parent_id AS parent, event_id AS event, api_version, tied, data
FROM closeout.objects o
WHERE id = $1 AND ($2 IS NULL OR type = $2) AND ($3 IS NULL OR o.account = $3)
ORDER BY o.account, type = 'plan', type
LIMIT 1;
