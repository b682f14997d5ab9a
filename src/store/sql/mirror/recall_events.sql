-- Stored events: those that carry the keys $1, and those seen with the stamps $2.
SELECT account, body AS text, delivered, 0 AS version, false AS deleted
FROM closeout.events
WHERE id = ANY (ARRAY(
    SELECT id FROM closeout.events WHERE idempotency_key = ANY ($1)
    UNION ALL
    SELECT subject FROM closeout.timeline WHERE operation_id = ANY ($2) AND kind = 'event'));
