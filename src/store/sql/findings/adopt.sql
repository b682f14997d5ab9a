-- The ids $1 were orphans, and are now operations.
UPDATE closeout.findings
SET decided_at = $2, decided_by = 'closeout', reason = 'An operation was recorded under this id.'
WHERE operation_id = ANY ($1) AND kind = 'orphan' AND decided_at IS NULL;
