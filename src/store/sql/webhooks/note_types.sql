-- Webhooks of the types $2 had come by $3, about connected accounts ($1) or the account itself.
INSERT INTO closeout.webhook_types AS t SELECT $1, unnest($2), $3 ORDER BY 2
ON CONFLICT (connected, type) DO UPDATE SET last_delivered = greatest(t.last_delivered, excluded.last_delivered);
