SELECT s.*, a.first_seen, a.quiet_since, NULL::bigint AS funds_second
FROM (SELECT * FROM closeout.schedules WHERE import_id IS NULL AND next_run <= $1 ORDER BY next_run LIMIT 50) s,
-- OFFSET 0 keeps this a look-up by id. A plan made while accounts is small would otherwise read all of it.
LATERAL (SELECT * FROM closeout.accounts WHERE id = s.account OFFSET 0) a;
