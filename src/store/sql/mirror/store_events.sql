INSERT INTO closeout.events AS e SELECT * FROM unnest($1::closeout.event_input[])
ON CONFLICT (id) DO UPDATE SET delivered = true WHERE excluded.delivered AND NOT e.delivered
RETURNING id, xmax = 0 AS is_new;
