SELECT e.id, o.reference, e.first_500_at, e.failures, e.replays, e.state, e.resolved_by, e.seconds,
       o.amount, o.currency
FROM (SELECT * FROM closeout.server_errors WHERE account = $1 AND created >= $2 AND created < $3
      ORDER BY created, id LIMIT $5) e
JOIN closeout.reported_operations o USING (id) ORDER BY e.first_500_at, e.id;
