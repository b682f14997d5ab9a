-- Events about objects of the types $1, made before $2, that the endpoint takes and that came by no
-- webhook, with no webhook of any kind since. A restore may have forgotten that one came.
SELECT since, (SELECT count(*) FROM closeout.events
               WHERE NOT delivered AND endpoint_takes AND created >= date_trunc('second', since) AND created < $2
                 AND account = '' AND object_type = ANY ($1)
                 AND NOT closeout.unix(created) <@ maybe_forgotten) AS missed
FROM (SELECT coalesce(last_webhook_at, created) AS since, maybe_forgotten FROM closeout.installation) i;
