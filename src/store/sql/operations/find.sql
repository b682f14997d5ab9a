-- The operations that $1 belongs to: an id, a reference, a key, a request, an event or an object.
WITH event AS (SELECT operation_id, idempotency_key, object_id FROM closeout.events WHERE id = $1)
SELECT $1 COLLATE "C" AS id
UNION ALL SELECT id FROM closeout.operations WHERE reference = $1
UNION ALL SELECT id FROM closeout.operations WHERE idempotency_key = $1 AND callers_key
UNION ALL SELECT id FROM closeout.operations WHERE given_key = $1
UNION ALL SELECT id FROM closeout.operations WHERE object_id = $1
UNION ALL SELECT operation_id FROM closeout.timeline WHERE subject = $1 AND kind IN ('attempt', 'related')
UNION ALL SELECT operation_id FROM closeout.objects WHERE id = $1
UNION ALL SELECT unnest(ARRAY[operation_id, idempotency_key]) FROM event
UNION ALL SELECT o.id FROM event JOIN closeout.operations o USING (idempotency_key) WHERE o.callers_key
UNION ALL SELECT o.id FROM event JOIN closeout.operations o USING (object_id) WHERE o.follows;
