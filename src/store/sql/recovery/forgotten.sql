-- The operations that Stripe has shown and the database lacks. Each of $1 is the start that the ids of
-- one reference share, and the digits of a generation sort before ':'. Each of $2 is that
-- reference's own key at the gateway, or null. An app may use its key again for something else, so
-- that counts only on its account ($3), in a time that the database may have forgotten.
SELECT asked.family, seen.id, min(seen.at) AS first_seen
FROM unnest($1, $2, $3) AS asked(family, key, account),
LATERAL (SELECT operation_id AS id, at FROM closeout.timeline
         WHERE operation_id > family AND operation_id < family || ':'
         UNION ALL
         SELECT idempotency_key, created FROM closeout.events
         WHERE idempotency_key > family AND idempotency_key < family || ':'
         UNION ALL
         SELECT family || '0', created FROM closeout.events
         WHERE idempotency_key = key AND account = asked.account
           AND closeout.unix(created) <@ (SELECT maybe_forgotten FROM closeout.installation)
           -- A corrected request has the same key, and only its stamp tells its generation.
           AND NOT EXISTS (SELECT FROM closeout.timeline WHERE operation_id > family AND operation_id < family || ':')) seen
WHERE NOT EXISTS (SELECT FROM closeout.operations WHERE id = seen.id OFFSET 0)
GROUP BY 1, 2
ORDER BY length(seen.id), seen.id;
