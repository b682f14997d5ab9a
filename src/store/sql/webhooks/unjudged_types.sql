-- The types of account $1's events about objects of the types $2 that came by no webhook and have not
-- been judged. Each says whether a webhook of that type, and of any type, has come since $3.
WITH delivered AS (
    SELECT type FROM closeout.webhook_types WHERE connected = ($1 <> '') AND last_delivered >= $3
)
SELECT type, type IN (SELECT type FROM delivered) AS type_delivered, EXISTS (SELECT FROM delivered) AS any_delivered
FROM (SELECT DISTINCT type FROM closeout.events
      WHERE NOT delivered AND endpoint_takes IS NULL AND account = $1 AND object_type = ANY ($2)
        AND created >= (SELECT date_trunc('second', created) FROM closeout.installation)) unjudged;
