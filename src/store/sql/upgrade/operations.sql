-- OFFSET 0 keeps the subquery a look-up for each row, where PostgreSQL would hash all open findings.
DECLARE upgrade NO SCROLL CURSOR FOR
SELECT o AS operation, (SELECT r FROM closeout.operations r WHERE r.id = o.superseded_by) AS replacement,
       EXISTS (SELECT FROM closeout.findings WHERE operation_id = o.id AND decided_at IS NULL OFFSET 0) AS has_open_finding
FROM closeout.operations o;
