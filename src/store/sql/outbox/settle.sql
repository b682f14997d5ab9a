-- A callback that ended without an error was delivered.
-- ARRAY() makes PostgreSQL fetch the rows by id, where a join alone could scan the whole backlog.
WITH ended AS (
    SELECT * FROM unnest($1::closeout.callback_end_input[])
), delivered AS (
    DELETE FROM closeout.outbox WHERE id = ANY (ARRAY(SELECT id FROM ended WHERE last_error IS NULL))
)
UPDATE closeout.outbox o SET last_error = ended.last_error, due_at = ended.due_at
FROM ended
WHERE o.id = ANY (ARRAY(SELECT id FROM ended WHERE last_error IS NOT NULL)) AND o.id = ended.id;
