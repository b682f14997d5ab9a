-- $1: for this transaction only. $2: plans will be kept, so a table that is small today must not
-- get a plan that reads all of it.
SELECT set_config(name, value, $1)
FROM (VALUES
    ('synchronous_commit', CASE WHEN current_setting('synchronous_commit') IN ('off', 'local') THEN 'on' END),
    -- For statements outside session/begin. Behind a pooler it comes too late for them.
    ('default_transaction_isolation', 'read committed'),
    -- A frozen replica must not keep its locks.
    ('idle_in_transaction_session_timeout', '5s'),
    -- Nor may statements that we gave up on wait for ever, and use up the server's connections.
    ('client_connection_check_interval', '1s'),
    ('jit', 'off'),
    ('plan_cache_mode', CASE WHEN $2 THEN 'force_generic_plan' END),
    ('enable_seqscan', CASE WHEN $2 THEN 'off' END),
    -- Setting one up costs more than the few rows that these statements read.
    ('enable_bitmapscan', CASE WHEN $2 THEN 'off' END)
) AS setting(name, value)
WHERE value IS NOT NULL;
