-- The operations that Stripe has shown and the database lacks. Each call gives the start that its
-- reference's ids share ($1), its account ($2), and its key at the gateway, which is the app's own ($3) or
-- one that an SDK invented ($4). The digits of a generation sort before ':'.
SELECT seen.id, min(seen.key) AS key, min(seen.at) AS first_seen
FROM unnest($1, $2, $3, $4) AS call(family, account, own_key, invented_key),
LATERAL (SELECT operation_id AS id, NULL AS key, at FROM closeout.timeline
         WHERE operation_id > family AND operation_id < family || ':'
         UNION ALL
         SELECT idempotency_key, NULL, created FROM closeout.events
         WHERE idempotency_key > family AND idempotency_key < family || ':'
         UNION ALL
         SELECT family || '0', idempotency_key, created FROM closeout.events
         WHERE idempotency_key = coalesce(own_key, invented_key) AND account = call.account
           -- An app may use its own key again for something else, once Stripe has forgotten it.
           AND (own_key IS NULL OR closeout.unix(created) <@ (SELECT maybe_forgotten FROM closeout.installation))
           -- A corrected request has the same key, and only its stamp tells its generation.
           AND NOT EXISTS (SELECT FROM closeout.timeline WHERE operation_id > family AND operation_id < family || ':')) seen
-- OFFSET 0 keeps this a look-up for each row, where the planner might otherwise hash all operations.
WHERE NOT EXISTS (SELECT FROM closeout.operations WHERE id = seen.id OFFSET 0)
GROUP BY 1
ORDER BY length(seen.id), seen.id;
