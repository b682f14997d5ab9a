-- Up to $1 callbacks, which no other replica takes for the next $2 milliseconds.
-- ARRAY() makes PostgreSQL fetch the chosen rows by id, where a join could scan the whole backlog. As a subquery,
-- the clock is read once, and can bound the index on due_at.
UPDATE closeout.outbox
SET attempts = attempts + 1, due_at = closeout.now() + $2 * interval '1 ms'
WHERE id = ANY (ARRAY(SELECT id FROM closeout.outbox WHERE due_at <= (SELECT closeout.now())
                      ORDER BY due_at LIMIT $1 FOR UPDATE SKIP LOCKED))
RETURNING id, type, data, created, attempts;
