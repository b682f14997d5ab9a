-- $1 to $9: the columns. $10: the channels to deliver it by. Gives no row if its period has its report.
WITH added AS (
    INSERT INTO closeout.reports VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING id
), marked AS (
    INSERT INTO closeout.report_marks
    SELECT added.id, seen.* FROM added, (
        -- A change is dated before it commits, so for the latest the timeline cannot tell what the snapshot saw.
        SELECT id, outcome FROM closeout.reported_operations
        WHERE created >= $3 AND created < $4 AND changed_at >= $6 - interval '1 minute'
          AND (changed_at - created > interval '1 minute' OR created >= $6 - interval '2 minutes')
        UNION ALL
        -- These were never counted, so their failure is no adjustment.
        SELECT id, status FROM closeout.objects
        WHERE type IN ('refund', 'payout') AND created >= $3 AND created < $4 AND status IN ('failed', 'canceled')
        UNION ALL
        -- These may yet be taken. No hold or bank debit stays open for 60 days.
        SELECT id, 'processing' FROM closeout.reported_charges($3, $2, $4)
        WHERE created >= $4 - interval '60 days' AND closeout.result_of(status, data) = 'processing') seen
    ON CONFLICT DO NOTHING
), queued AS (
    INSERT INTO closeout.report_deliveries (report_id, channel, due_at) SELECT id, unnest($10), $6 FROM added
)
SELECT id FROM added;
