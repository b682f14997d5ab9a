-- $1 to $9: the columns. $10: the channels to deliver it by. Gives no row if its period has its report.
WITH added AS (
    INSERT INTO closeout.reports VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING id
), marked AS (
    INSERT INTO closeout.report_marks
    SELECT added.id, o.id, outcome FROM added, closeout.reported_operations o
    WHERE o.created >= $3 AND o.created < $4 AND changed_at >= $6 - interval '1 minute'
      AND (changed_at - o.created > interval '1 minute' OR o.created >= $6 - interval '2 minutes')
), queued AS (
    INSERT INTO closeout.report_deliveries (report_id, channel, due_at) SELECT id, unnest($10), $6 FROM added
)
SELECT id FROM added;
