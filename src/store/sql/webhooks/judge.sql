-- Judges the events behind webhooks/unjudged_types ($1, $2) that have the types $3: the endpoint takes
-- the types $4. What a long outage leaves beyond the limit is judged after the next catch-up.
UPDATE closeout.events SET endpoint_takes = type = ANY ($4)
WHERE id = ANY (ARRAY(
    SELECT id FROM closeout.events
    WHERE NOT delivered AND endpoint_takes IS NULL AND account = $1 AND object_type = ANY ($2)
      AND created >= (SELECT date_trunc('second', created) FROM closeout.installation) AND type = ANY ($3)
    LIMIT 20000 FOR UPDATE SKIP LOCKED));
