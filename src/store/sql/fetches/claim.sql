-- Up to $1 lists or objects ($2), which no other worker takes for the next $3 milliseconds.
-- $4, $5: whether the account's own, and connected accounts', may be read.
UPDATE closeout.fetches f
SET due_at = closeout.now() + $3 * interval '1 ms'
FROM (SELECT account, path, filters FROM closeout.fetches
      WHERE is_list = $2 AND due_at <= (SELECT closeout.now()) AND CASE WHEN account = '' THEN $4 ELSE $5 END
      ORDER BY due_at LIMIT $1 FOR UPDATE SKIP LOCKED) due
WHERE (f.account, f.path, f.filters) = (due.account, due.path, due.filters)
RETURNING f.*, EXISTS (SELECT FROM closeout.objects WHERE id = f.object_id COLLATE "C" AND account = f.account) AS was_seen;
