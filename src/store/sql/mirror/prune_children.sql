-- Marks the children that a whole list ($1 accounts, $2 types, $3 parents, $4 versions) left out.
UPDATE closeout.objects o SET deleted = true, changed = true, version = list.version
FROM unnest($1, $2, $3, $4) AS list(account, type, parent_id, version)
WHERE o.parent_id = ANY ($3) AND o.parent_id = list.parent_id AND o.type || '' = list.type
  AND o.account = list.account AND o.version < list.version AND NOT o.deleted;
