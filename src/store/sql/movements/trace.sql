-- Gives account $1's movements from $2 to $3 the operations that have been linked to their sources since they
-- were stored. An account that has no operations is not searched.
WITH found AS MATERIALIZED (
    SELECT m.id, operation.id AS operation_id
    FROM closeout.movements m, closeout.operation_behind(m.source_id, m.stamp, m.payment_intent, m.invoice) operation
    WHERE m.account = $1 AND m.created >= $2 AND m.created < $3 AND m.operation_id IS NULL AND m.source_id IS NOT NULL
      AND operation.id IS NOT NULL AND EXISTS (SELECT FROM closeout.operations WHERE account = $1)
), turn AS MATERIALIZED (
    SELECT nextval('closeout.positions') AS position FROM pg_advisory_xact_lock_shared(closeout.positions_lock())
    WHERE EXISTS (SELECT FROM found)
)
UPDATE closeout.movements m SET operation_id = found.operation_id, traced_position = turn.position
FROM found, turn WHERE m.id = found.id AND m.account = $1 AND m.operation_id IS NULL;
