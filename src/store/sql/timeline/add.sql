INSERT INTO closeout.timeline (operation_id, kind, subject, at, state, result, detail)
SELECT * FROM unnest($1::closeout.timeline_input[])
ON CONFLICT DO NOTHING;
