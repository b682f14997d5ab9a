INSERT INTO closeout.outbox (id, type, data, created, due_at)
SELECT *, created FROM unnest($1::closeout.callback_input[]);
