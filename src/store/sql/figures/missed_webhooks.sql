-- $6: the object types whose webhooks matter. None could come before the installation.
SELECT id, type, object_id, created, count(*) OVER () AS total FROM closeout.events
WHERE NOT delivered AND endpoint_takes AND object_type = ANY ($6) AND account = $1 AND created < $3
  AND created >= greatest($2, (SELECT date_trunc('second', created) FROM closeout.installation))
ORDER BY created, id LIMIT $5;
