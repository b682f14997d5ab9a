-- Gives objects their parents, where a newer copy had none.
UPDATE closeout.objects o SET parent_id = child.parent_id
FROM unnest($1::closeout.child_input[]) child
WHERE o.id = ANY (ARRAY(SELECT id FROM unnest($1)))
  AND (o.id, o.type, o.account) = (child.id, child.type, child.account) AND o.parent_id IS NULL;
