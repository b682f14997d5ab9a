-- Gives objects ($1 ids, $2 types, $3 accounts) their parents ($4), where a newer copy had none.
UPDATE closeout.objects o SET parent_id = child.parent_id
FROM unnest($1, $2, $3, $4) AS child(id, type, account, parent_id)
WHERE o.id = ANY ($1) AND (o.id, o.type, o.account) = (child.id, child.type, child.account)
  AND o.parent_id IS NULL;
