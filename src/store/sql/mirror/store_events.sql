-- One array for each column, in the table's order.
INSERT INTO closeout.events AS e
SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8),
       unnest($9), unnest($10), unnest($11), unnest($12), unnest($13), unnest($14)
ON CONFLICT (id) DO UPDATE SET delivered = true WHERE excluded.delivered AND NOT e.delivered
RETURNING id, xmax = 0 AS is_new;
