-- The schedules of the accounts $1 that have no run under way. A connected account's event list $2 comes
-- with the first second at which any of the account's pending funds should be available.
SELECT s.*, a.first_seen, a.quiet_since,
       CASE WHEN s.account <> '' AND s.path = $2 THEN (
           SELECT min((data -> 'available_on')::bigint) FROM closeout.objects
           WHERE type = 'balance_transaction' AND status = 'pending' AND account = s.account
             AND data -> 'available_on' BETWEEN '1' AND '9999999999') END AS funds_second
FROM closeout.schedules s JOIN closeout.accounts a ON a.id = s.account
WHERE s.account = ANY ($1) AND a.id = ANY ($1) AND import_id IS NULL;
