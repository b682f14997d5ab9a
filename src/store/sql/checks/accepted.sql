SELECT id FROM closeout.findings
WHERE coalesce(operation_id, '') = '' AND kind = $1 AND subject = $2 AND decided_at IS NOT NULL;
