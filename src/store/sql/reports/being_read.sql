-- Whether reading that a report of the period $1 to $2 needs is due or under way.
SELECT EXISTS (SELECT FROM closeout.accounts WHERE NOT scheduled)
    OR EXISTS (SELECT FROM closeout.schedules WHERE error IS NULL AND done_second < closeout.unix($2) - 1)
    OR EXISTS (SELECT FROM closeout.imports WHERE repairs_gap AND state = 'running')
    OR EXISTS (SELECT FROM closeout.objects p
               WHERE type = 'payout' AND created >= $1 AND created < $2
                 AND (p.id IN (SELECT object_id FROM closeout.fetches WHERE is_list)
                      OR EXISTS (SELECT FROM closeout.imports
                                 WHERE path = '/v1/balance_transactions' AND parent_id = p.id AND state = 'running')))
    AS being_read;
