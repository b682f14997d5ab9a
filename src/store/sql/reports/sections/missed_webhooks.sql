-- $7: the object types whose webhooks matter. None could come before the installation.
WITH missed AS (
    SELECT id, type, object_id, account, created FROM closeout.events
    WHERE NOT delivered AND endpoint_takes AND object_type = ANY ($7) AND created < $2
      AND created >= greatest($1, (SELECT date_trunc('second', created) FROM closeout.installation))
)
SELECT (SELECT count(*) FROM missed) AS total,
       to_json(ARRAY(SELECT r FROM (
           SELECT id AS event, type, object_id AS stripe_object, nullif(account, '') AS account,
                  closeout.unix(created) AS created
           FROM missed ORDER BY missed.created, id LIMIT $3) r)) AS data;
