-- $1 to $11: the columns. $12: the channels to deliver it by. Gives no row if its period has its report.
WITH added AS (
    INSERT INTO closeout.reports (id, schedule, account, period_from, period_to, timezone, created, can_close,
                                  blocker_count, position, model)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING RETURNING id
), queued AS (
    INSERT INTO closeout.report_deliveries (report_id, channel, due_at) SELECT id, unnest($12), $7 FROM added
)
SELECT id FROM added;
