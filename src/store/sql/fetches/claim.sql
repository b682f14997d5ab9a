-- Up to $1 lists or objects ($2), which no other worker takes for the next $3 milliseconds.
-- $4, $5: the purposes that may read, as bits, on the account itself and on connected ones.
-- $6, $7: the purpose of a fetch that an open operation waits for, and of any other.
UPDATE closeout.fetches f
SET due_at = closeout.now() + $3 * interval '1 ms'
FROM (SELECT account, path, filters FROM closeout.fetches
      WHERE is_list = $2 AND due_at <= (SELECT closeout.now())
        AND (CASE WHEN account = '' THEN $4 ELSE $5 END >> CASE WHEN for_operation THEN $6 ELSE $7 END::int) & 1 = 1
      ORDER BY due_at LIMIT $1 FOR UPDATE SKIP LOCKED) due
WHERE (f.account, f.path, f.filters) = (due.account, due.path, due.filters)
RETURNING f.*, CASE WHEN for_operation THEN $6 ELSE $7 END AS purpose,
          EXISTS (SELECT FROM closeout.objects WHERE id = f.object_id COLLATE "C" AND account = f.account) AS was_seen;
