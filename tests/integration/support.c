/* The support code that other tests trust to fail, or to cause a failure. */
#include "support/world.h"

Example(support, a_pattern_fits_only_what_it_describes)
{
    static const struct {
        const char *pattern;
        bool fits;
    } cases[] = {
        {"{}", true},
        {"{'a.b': 1, 'list.#': 2, 'list.-1.id': 'y', 'none': null}", true},
        {"{'unknown': '(missing)', 'a.d': '(missing)', 'a': {'d': '(missing)'}}", true},
        {"{'unknown': null}", false},
        {"{'none': '(missing)'}", false},
        {"{'a.b': '(missing)'}", false},
        {"{'unknown.b': '(missing)'}", false},
        {"{'a': {'b': 1}, 'list': [{'id': 'x'}, {}]}", true},
        {"{'a.b': 2}", false},
        {"{'a.b': '1'}", false},
        {"{'a.b': null}", false},
        {"{'unknown': {}}", false},
        {"{'list': [{'id': 'x'}]}", false},
        {"{'list.2.id': 'y'}", false},
    };
    const Reply *reply =
        parsed(json("{'a': {'b': 1, 'c': 2}, 'list': [{'id': 'x'}, {'id': 'y'}], 'none': null}"));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        cr_assert_eq(!misfit(reply, 200, json("%s", cases[i].pattern)), cases[i].fits, "%s",
                     cases[i].pattern);
    cr_assert(misfit(reply, 201, "{}"));
}

static bool commits(const DatabaseProxy *proxy, const char *value)
{
    PGconn *connection = database_open(proxy_url(proxy))->connection;
    PQclear(PQexec(connection, text("BEGIN; INSERT INTO kept VALUES ('%s')", value)));
    return PQresultStatus(keep(PQexec(connection, "COMMIT;"), (GDestroyNotify)PQclear)) ==
           PGRES_COMMAND_OK;
}

Example(support, the_proxy_loses_a_commit_or_its_reply)
{
    Database *database = database_new();
    sql(database, "CREATE TABLE kept (name text)");
    DatabaseProxy *proxy = proxy_start(database);

    proxy_trap(proxy, (Trap){.mishap = LOSE_COMMIT, .after = "lost"});
    cr_assert(commits(proxy, "bystander"));
    cr_assert(!commits(proxy, "lost"));
    proxy_trap(proxy, (Trap){.mishap = LOSE_REPLY, .skip = 1});
    cr_assert(commits(proxy, "skipped"));
    cr_assert(!commits(proxy, "unacknowledged"));

    cr_assert_eq(proxy_hits(proxy), 1);
    expect_sql(database, "bystander skipped unacknowledged",
               "SELECT string_agg(name, ' ' ORDER BY name) FROM kept");
}

Example(support, the_proxy_holds_a_commit)
{
    Database *database = database_new();
    sql(database, "CREATE TABLE kept (name text)");
    DatabaseProxy *proxy = proxy_start(database);
    proxy_trap(proxy, (Trap){.mishap = HOLD_COMMIT});

    PQsendQuery(database_open(proxy_url(proxy))->connection,
                "BEGIN; INSERT INTO kept VALUES ('held'); COMMIT;");
    wait_until(proxy_hits(proxy) == 1);
    expect_sql(database, "0", "SELECT count(*) FROM kept");
    proxy_release(proxy);
    eventually_sql(database, "1", "SELECT count(*) FROM kept");
}

Scenario(support, time_advances_for_everyone, .replicas = 2)
{
    int64_t tomorrow = world_now(world) + DAY / SECOND;
    advance_time(world, DAY);
    cr_assert_geq(number_at(get(&world->replicas[1].api, "/v1/status"), "now"), tomorrow);
    cr_assert_geq(number_at(given(world->stripe, "/v1/customers", "{'name': 'A'}"), "created"),
                  tomorrow);
}
