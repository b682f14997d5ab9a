-- One array for each column, in the table's order.
INSERT INTO closeout.events AS e
SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
ON CONFLICT (id) DO UPDATE SET delivered = true WHERE excluded.delivered AND NOT e.delivered
RETURNING id, xmax = 0 AS is_new;
