-- One delivery by a channel in $1, which no other replica takes for the next $2 milliseconds.
UPDATE closeout.report_deliveries d
SET attempts = attempts + 1, due_at = closeout.now() + $2 * interval '1 ms'
WHERE (report_id, channel) = (SELECT report_id, channel FROM closeout.report_deliveries
                              WHERE delivered_at IS NULL AND due_at <= (SELECT closeout.now()) AND channel = ANY ($1)
                              ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING report_id, channel, attempts, delivered_at, last_error,
          (SELECT model FROM closeout.reports WHERE id = d.report_id);
