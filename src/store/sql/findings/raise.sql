WITH proposed AS (
    SELECT * FROM unnest($1::closeout.finding_input[])
), raised AS (
    INSERT INTO closeout.findings AS f (id, kind, operation_id, subject, object_id, message, created)
    SELECT id, kind, operation_id, subject, object_id, message, created FROM proposed
    ORDER BY operation_id, kind, subject
    ON CONFLICT DO NOTHING
    RETURNING id, kind, operation_id, message, created, closeout.finding_json(f) AS data
), announced AS (
    INSERT INTO closeout.outbox (id, type, data, created, due_at)
    SELECT 'msg_' || id, 'finding.opened', data, raised.created, raised.created
    FROM raised JOIN proposed USING (id) WHERE notify
)
SELECT id, kind, operation_id, message FROM raised;
