-- One array each of id, type, data and time.
INSERT INTO closeout.outbox (id, type, data, created, due_at) SELECT * FROM unnest($1, $2, $3, $4, $4);
