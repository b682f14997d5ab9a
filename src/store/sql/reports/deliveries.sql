SELECT report_id, channel, attempts, delivered_at, last_error, NULL::text AS model
FROM closeout.report_deliveries WHERE report_id = ANY ($1) ORDER BY channel;
