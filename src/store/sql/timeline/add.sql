INSERT INTO closeout.timeline (operation_id, kind, subject, at, state, result, detail)
SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT DO NOTHING;
