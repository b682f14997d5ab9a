INSERT INTO closeout.timeline (operation_id, kind, subject, at, state, result, detail)
SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7)
ON CONFLICT DO NOTHING;
