-- Objects of type $2 that a complete list ($1 account, $3 path) of the seconds $4 to $5 did not
-- show, and so still have a version below $6, may have been deleted.
INSERT INTO closeout.fetches (account, path, filters, type, object_id, is_list, for_user, due_at)
SELECT account, $3 || '/' || id, '', type, id, false, false, closeout.now()
FROM closeout.objects
WHERE type = $2 AND created >= to_timestamp($4) AND created <= to_timestamp($5)
  AND account = $1 AND version < $6 AND NOT deleted AND id ~ '^[\w-]+$'
ON CONFLICT DO NOTHING;
