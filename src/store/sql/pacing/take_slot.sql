-- Counts one read ($1 connected, $2 purpose), and gives the milliseconds until its turn at $3 a second.
WITH counted AS (
    INSERT INTO closeout.reads AS r VALUES (closeout.unix(closeout.now()) / 86400, $1, $2, 1)
    ON CONFLICT (day, connected, purpose) DO UPDATE SET count = r.count + 1
), clock AS (SELECT closeout.now() AS now)
UPDATE closeout.pacing
SET next_slot = greatest(next_slot + interval '1 s' * CASE WHEN slowed_until > now THEN slowdown ELSE 1 END / $3, now)
FROM clock
RETURNING (extract(epoch FROM next_slot - now) * 1000)::bigint AS wait;
