-- $1: the object types whose webhooks matter.
WITH open AS (
    SELECT state, created, amount, currency, priced, at_risk, needs_decision FROM closeout.reported_operations
    WHERE state IN ('pending', 'unknown', 'review', 'absent') -- the states lead to an index
      AND (state = 'pending' OR at_risk OR needs_decision)
)
SELECT i.livemode, i.account_id AS account,
       (SELECT json_build_object(
            'pending', count(*) FILTER (WHERE state = 'pending'),
            'unknown', count(*) FILTER (WHERE state = 'unknown'),
            'review', count(*) FILTER (WHERE state = 'review'),
            'absent', count(*) FILTER (WHERE state = 'absent'),
            'needs_decision', count(*) FILTER (WHERE needs_decision),
            'oldest_unknown', closeout.unix(min(created) FILTER (WHERE state = 'unknown')))
        FROM open) AS operations,
       (SELECT coalesce(json_agg(r ORDER BY currency), '[]') FROM (
            SELECT currency, sum(amount) AS amount, count(*) AS operations FROM open
            WHERE at_risk AND priced GROUP BY currency) r) AS at_risk,
       (SELECT count(*) FROM open WHERE at_risk AND NOT priced) AS unpriced,
       (SELECT count(*) FROM closeout.findings WHERE decided_at IS NULL) AS open_findings,
       json_build_object(
           'last_received', closeout.unix(i.last_webhook_at),
           'missed_last_day', (SELECT count(*) FROM closeout.events
                               WHERE NOT delivered AND endpoint_takes AND object_type = ANY ($1)
                                 AND created >= greatest((SELECT closeout.now()) - interval '1 day',
                                                         date_trunc('second', i.created)))) AS webhooks,
       (SELECT json_build_object(
            'backlog', count(*), 'oldest', closeout.unix(min(created)),
            'last_error', (SELECT last_error FROM closeout.outbox WHERE last_error IS NOT NULL
                           ORDER BY due_at DESC LIMIT 1))
        FROM closeout.outbox) AS callbacks,
       json_build_object(
           'running', (SELECT count(*) FROM closeout.imports WHERE NOT concluded AND state = 'running'),
           'queued_for_backfill',
               (SELECT count(*) FROM closeout.fetches WHERE is_list AND for_user)
               + (SELECT count(*) FROM closeout.imports
                  WHERE NOT concluded AND state = 'running' AND purpose = 'user_child'),
           'fetches', (SELECT count(*) FROM closeout.fetches),
           'backing_off', (SELECT count(DISTINCT import_id) FROM closeout.import_windows WHERE runnable AND failures > 0),
           'unreadable', (SELECT coalesce(json_agg(json_build_object(
                              'account', nullif(account, ''), 'path', path, 'error', error)), '[]')
                          FROM (SELECT * FROM closeout.schedules WHERE error IS NOT NULL LIMIT 100) s)) AS imports
FROM closeout.installation i;
