-- Those whose timers have run out by $1, with at most $2 that only wait to be sent.
(SELECT id FROM closeout.operations
 WHERE due_at <= $1 AND (send_at IS NULL OR retry_until <= $1) ORDER BY due_at LIMIT 256)
UNION ALL
(SELECT id FROM closeout.operations
 WHERE due_at <= $1 AND send_at <= $1 AND retry_until > $1 ORDER BY due_at LIMIT $2);
