-- Locks only the accounts that it changes, so a busy seller's webhooks do not wait for each other.
WITH stirred AS (
    SELECT seen.*
    FROM (SELECT id, max(quiet_since) AS quiet_since FROM unnest($1::closeout.account_input[]) GROUP BY id ORDER BY id) seen,
    LATERAL (SELECT FROM closeout.accounts
             WHERE id = seen.id AND coalesce(quiet_since, '-infinity') < seen.quiet_since FOR UPDATE) locked
)
UPDATE closeout.accounts a SET quiet_since = (SELECT quiet_since FROM stirred WHERE id = a.id), scheduled = false
WHERE id = ANY (ARRAY(SELECT id FROM stirred));
