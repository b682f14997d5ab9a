-- Report $1's delivery by $2 worked, or failed with the error $3 and is due again at $4.
UPDATE closeout.report_deliveries
SET last_error = $3, due_at = $4, delivered_at = CASE WHEN $3 IS NULL THEN closeout.now() END
WHERE report_id = $1 AND channel = $2 AND delivered_at IS NULL;
