-- $1: the finding. $2: who. $3: why. Gives no row if it is not open.
WITH decided AS (
    UPDATE closeout.findings SET decided_at = closeout.now(), decided_by = $2, reason = $3
    WHERE id = $1 AND decided_at IS NULL
    RETURNING *
), noted AS (
    INSERT INTO closeout.timeline (operation_id, kind, subject, at, state, result, detail)
    SELECT o.id, 'decision', d.id, d.decided_at, o.state, o.result,
           json_build_object('finding', d.id, 'decision', 'close_finding', 'by', $2, 'reason', $3)
    FROM decided d JOIN closeout.operations o ON o.id = d.operation_id
)
SELECT id FROM decided;
