/* Databases that Closeout finds empty, too new or restored. upgrade.c has the old ones. */
#include "support/reports.h"
#include "support/writes.h"

#include <glob.h>
#include <signal.h>

static const char *const *migration_paths(void)
{
    glob_t found;
    cr_assert_eq(glob(source_path("migrations/*.sql"), 0, NULL, &found), 0);
    const char *const *paths = joined((const char *const *)found.gl_pathv, NULL);
    globfree(&found);
    return paths;
}

static void expect_every_migration(Database *database)
{
    expect_sql(database, text("%u", g_strv_length((char **)migration_paths())),
               "SELECT count(*) FROM closeout.migrations");
}

static Program *begin_serving(Replica *replica)
{
    return replica->program =
               program_start(LIST(program_path("closeout"), "serve"), replica_settings(replica));
}

Scenario(stored_data, replicas_that_start_together_migrate_once_though_one_is_killed,
         .stopped = true, .pooled = true, .settings = {"CLOSEOUT_REPORTS=daily"})
{
    /* The first to migrate is held halfway, where it makes the table of leases. */
    Database *gate = database_open(world->database->url);
    sql(gate, "CREATE FUNCTION hold() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN"
              " IF to_regclass('closeout.leases') IS NOT NULL THEN"
              " PERFORM pg_advisory_xact_lock_shared(1); END IF; END $$;"
              "CREATE EVENT TRIGGER hold ON ddl_command_end EXECUTE FUNCTION hold();"
              "SELECT pg_advisory_lock(1)");
    for (int i = 0; i < MAX_REPLICAS; i++)
        begin_serving(&world->replicas[i]);
    static const char locks[] =
        "SELECT count(*) FROM pg_locks JOIN pg_database d ON d.oid = database"
        " WHERE locktype = 'advisory' AND datname = current_database() %s";
    eventually_sql(world->database, "4", locks, "AND NOT granted");
    for (Replica *replica = world->replicas; replica < world->replicas + MAX_REPLICAS; replica++) {
        if (strstr(replica_log(replica), "migrating"))
            replica_kill(replica);
    }
    sql(gate, "SELECT pg_advisory_unlock(1)");

    unsigned running = 0;
    unsigned migrated = 0;
    for (Replica *replica = world->replicas; replica < world->replicas + MAX_REPLICAS; replica++) {
        if (!replica->program)
            continue;
        replica->api.url = program_url(replica->program, "api");
        running++;
        migrated += strstr(replica_log(replica), "migrating") != NULL;
    }
    cr_assert(running == 3 && migrated == 1, "%u run, and %u of them migrated", running, migrated);
    expect_every_migration(world->database);
    eventually_sql(world->database, "0", locks, "");

    eventually_sql(world->database, "1", "SELECT count(*) FROM closeout.report_schedules");
    next_day(world);
    int64_t today = next_day(world);
    eventually_sql(world->database, text("%" PRId64, today),
                   "SELECT closeout.unix(max(period_to)) FROM closeout.reports");
    expect_sql(world->database, "2", "SELECT count(*) FROM closeout.reports");
}

Scenario(stored_data, a_newer_schema_is_refused)
{
    replica_stop(world->replica);
    sql(world->database, "INSERT INTO closeout.migrations (name) VALUES ('999_future.sql')");
    Outcome outcome = run_closeout(world, "serve");
    cr_assert_neq(outcome.status, 0);
    expect_contains(outcome.errors, "999_future.sql");
    expect_contains(outcome.errors, "Run the newer Closeout");
}

static const Reply *send_payment_numbered(World *world, int number)
{
    return given_payment(world, text("order-%d", number), 1000 + number, "usd");
}

Scenario(stored_data, the_service_carries_on_from_a_restored_dump)
{
    Writes *writes = writes_new(world);
    cr_assert(writes_send(writes, 20));
    const Reply *paid = send_payment_numbered(world, 1);
    const Reply *token = given(world->api, "/v1/tokens", "{'name': 'reader', 'role': 'read'}");
    const Reply *report = given(world->api, "/v1/reports", "{'from': '2024-01-31'}");
    const Reply *open =
        given(world->api, "/v1/operations",
              "{'reference': 'open', 'path': '/v1/payment_intents', 'params': {%s}}",
              payment_of(700, "usd"));

    const char *backup = world_back_up(world);
    replica_stop(world->replica);
    world_restore(world, backup);
    replica_start(world->replica);

    cr_assert(writes_send(writes, 20));
    expect_none_lost(writes, world->database);
    expect(get(with_token(world->api, at(token, "token")), "/v1/reports/%s", at(report, "id")), 200,
           "{}");
    expect(send_payment_numbered(world, 1), 200, "{'id': '%s'}", at(paid, "id"));
    expect(send_payment_numbered(world, 2), 201, "{'state': 'executed'}");
    expect(get(world->sim, "/sim/ledger?outcome=executed"), 200, "{'total': 2}");

    given(with_header(world->stripe, "Idempotency-Key", at(open, "idempotency_key")),
          "/v1/payment_intents", "{%s, 'metadata': %s}", payment_of(700, "usd"),
          at(open, "metadata"));
    eventually(world->api, text("/v1/operations/%s", at(open, "id")), "{'state': 'executed'}");
}
