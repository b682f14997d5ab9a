-- What the guards against a second charge need to know.

-- A 0.1.0 replica that is still running lacks the guards, stores identity numbers as they come, and
-- would keep the planner's lease. So every write of its is refused, with a code that it takes for an
-- outage: it answers 503, and Stripe and the apps try again. It is known by two settings that it gives
-- each of its sessions. Later versions also set closeout.version.
CREATE FUNCTION closeout.refuse_first_release() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF coalesce(current_setting('closeout.version', true), '') = ''
       AND current_setting('idle_in_transaction_session_timeout') = '5s'
       AND current_setting('client_connection_check_interval') = '1s' THEN
        RAISE 'this database has been upgraded, and Closeout 0.1.0 can no longer write to it'
            USING ERRCODE = 'object_not_in_prerequisite_state';
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE
    relations text := (SELECT string_agg(oid::regclass::text, ', ') FROM pg_class
                       WHERE relnamespace = 'closeout'::regnamespace AND relkind IN ('r', 'v')
                         AND pg_has_role(relowner, 'USAGE'));
    each_table text;
BEGIN
    -- 0.1.0 fills this table as it starts, and does not start on a newer schema.
    IF NOT EXISTS (SELECT FROM closeout.installation) THEN
        RETURN;
    END IF;

    -- Taken one by one as the upgrade goes on, these locks could deadlock with a busy replica.
    LOOP
        BEGIN
            EXECUTE 'LOCK ' || relations;
            EXIT;
        EXCEPTION WHEN deadlock_detected THEN
            CONTINUE;
        END;
    END LOOP;

    FOR each_table IN SELECT tablename FROM pg_tables WHERE schemaname = 'closeout' AND pg_has_role(tableowner, 'USAGE') LOOP
        EXECUTE format('CREATE TRIGGER refuse_first_release BEFORE INSERT OR UPDATE OR DELETE ON closeout.%I '
                       'EXECUTE FUNCTION closeout.refuse_first_release()', each_table);
    END LOOP;
    UPDATE closeout.leases SET expires_at = '-infinity';
END $$;

-- The new fields of Operation in include/core/operation.h, which explains them.
ALTER TABLE closeout.operations
    ADD moves_money    boolean NOT NULL DEFAULT true,
    ADD payable        boolean NOT NULL DEFAULT false,
    ADD confirms       boolean NOT NULL DEFAULT false,
    ADD repeat         text,
    ADD request_hash   text COLLATE "C",
    ADD given_key      text COLLATE "C",
    ADD target_before  text,
    ADD effect         text,
    ADD target_through timestamptz,
    ADD look_alike     text COLLATE "C",
    ADD at_risk        boolean NOT NULL DEFAULT false,
    ADD blocks_close   boolean NOT NULL DEFAULT false,
    ADD needs_decision boolean NOT NULL DEFAULT false,
    ADD guards_twins   boolean NOT NULL DEFAULT false;

-- A corrected request goes out under the key of the one that it replaces.
DROP INDEX closeout.operations_key;
CREATE UNIQUE INDEX operations_key ON closeout.operations (idempotency_key, account, generation) WHERE callers_key;
CREATE INDEX operations_given_key ON closeout.operations (given_key) WHERE given_key IS NOT NULL;
CREATE INDEX operations_twins ON closeout.operations (request_hash) WHERE guards_twins;

-- Names this life of the database. A restart, a failover and a restore each begin a new one, and from
-- the inside they look the same: any of them may have lost the newest operations.
CREATE FUNCTION closeout.incarnation() RETURNS text LANGUAGE sql STABLE
    RETURN concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()),
                     (SELECT oid FROM pg_database WHERE datname = current_database()),
                     pg_relation_filenode('closeout.operations'));

ALTER TABLE closeout.installation
    ADD incarnation     text NOT NULL DEFAULT '', -- the last one that Closeout noticed
    ADD noticed_at      timestamptz,
    ADD maybe_forgotten int8multirange NOT NULL DEFAULT '{}'; -- the seconds before each new one began
-- A first start has nothing to forget.
ALTER TABLE closeout.installation ALTER incarnation SET DEFAULT closeout.incarnation();

-- The reads that follow a new incarnation are the most urgent of all, and take the priority 0.
UPDATE closeout.import_windows SET priority = priority + 1;
CREATE INDEX imports_recoveries ON closeout.imports (account, created) WHERE purpose = 'recovery';
