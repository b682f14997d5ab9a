-- Of the accounts $1, those whose events have not been read for all the time that the database may
-- have forgotten. Stripe lists the events of the last $2 seconds.
SELECT a.account, lower(unread) AS from_second, upper(unread) AS to_second, closeout.now(),
       'running' = ANY (reads.endings) AS being_read
FROM closeout.installation i, unnest($1) AS a(account),
LATERAL (SELECT i.maybe_forgotten * int8multirange(int8range(closeout.unix(closeout.now()) - $2, NULL))
                - coalesce((SELECT seconds FROM closeout.coverage
                            WHERE account = a.account AND path = '/v1/events' AND filters = ''), '{}')
         OFFSET 0) AS gap(unread),
LATERAL (SELECT ARRAY(SELECT coalesce(failure, state) FROM closeout.imports
                      WHERE purpose = 'recovery' AND account = a.account AND created >= i.noticed_at)) AS reads(endings)
-- If Stripe refuses to list the events, waiting would stop all payments for good.
WHERE i.incarnation <> closeout.incarnation()
   OR (NOT isempty(unread) AND NOT reads.endings && '{complete,refused,account_gone}');
