-- An orphan names an operation that is not stored, and some findings name none.
SELECT (SELECT id FROM closeout.operations WHERE id = f.operation_id) AS id FROM closeout.findings f WHERE f.id = $1;
