-- $1: name. $2: holder. $3: term in milliseconds.
INSERT INTO closeout.leases AS l VALUES ($1, $2, 1, closeout.now() + $3 * interval '1 ms')
ON CONFLICT (name) DO UPDATE
SET holder = $2, fence = l.fence + (l.holder <> $2)::int, expires_at = excluded.expires_at
WHERE l.holder = $2 OR l.expires_at <= closeout.now()
RETURNING fence;
