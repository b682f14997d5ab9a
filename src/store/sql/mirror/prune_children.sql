-- Marks the children that a whole list left out.
UPDATE closeout.objects o SET deleted = true, changed = true, version = list.version
FROM unnest($1::closeout.whole_list_input[]) list
WHERE o.parent_id = ANY (ARRAY(SELECT parent_id FROM unnest($1))) AND o.parent_id = list.parent_id
  AND o.type || '' = list.type AND o.account = list.account AND o.version < list.version AND NOT o.deleted;
