/* Old API versions, and ids that are not unique by themselves. */
#include "support/mirror.h"

#include <glob.h>

static const char LINES[] = "SELECT string_agg(concat_ws(' ', invoice_id, id, amount), ', ' "
                            "ORDER BY invoice_id, id) FROM closeout.invoice_lines";

static void show(World *world, const char *object)
{
    static int count;
    count++;
    expect(post_webhook(world,
                        "{'id': 'evt_%d', 'type': 'x.updated', 'api_version': '2019-08-14', "
                        "'created': %d, 'data': {'object': %s}}",
                        count, 1000 + count, object),
           200, "{}");
}

/* `ids` is the members that name the line. */
static const char *line_with(const char *ids, int amount)
{
    return json("{%s, 'object': 'line_item', 'type': 'subscription', 'amount': %d}", ids, amount);
}

static const char *invoice_with(const char *id, const char *line, bool has_more)
{
    return json("{'id': '%s', 'object': 'invoice', 'lines': {'has_more': %s, 'data': [%s]}}", id,
                has_more ? "true" : "false", line);
}

Scenario(mirror_shapes, invoices_that_share_a_line_id_keep_a_line_each)
{
    show(world, invoice_with("in_1", line_with("'id': 'sli_1', 'unique_id': 'il_1'", 100), false));
    show(world, invoice_with("in_2", line_with("'id': 'sli_1', 'unique_id': 'il_2'", 200), false));
    show(world, invoice_with("in_3", line_with("'id': 'sub_1'", 300), false));
    show(world, invoice_with("in_4", line_with("'id': 'sub_1'", 400), false));
    const char *all = "in_1 il_1 100, in_2 il_2 200, in_3 in_3:sub_1 300, in_4 in_4:sub_1 400";
    expect_sql(world->database, all, LINES);

    /* In a later version it is the same line, and not a second one. */
    show(world, invoice_with("in_1", line_with("'id': 'il_1'", 100), false));
    expect_sql(world->database, all, LINES);
    expect_sql(world->database, "0", "SELECT count(*) FROM closeout.objects WHERE deleted");
}

Scenario(mirror_shapes, old_lines_are_paged_by_the_id_that_stripe_shows)
{
    given(world->sim, "/sim/objects",
          "{'type': 'invoice', 'children': 0, 'fields': {'id': 'in_1'}}");
    for (int i = 0; i < 3; i++)
        given(world->sim, "/sim/objects",
              "{'type': 'line_item', 'parent': 'in_1', "
              "'fields': {'id': 'sli_%d', 'unique_id': 'il_%d'}}",
              i, i);
    const char *import = start_import(world, "'path': '/v1/invoices/in_1/lines', 'page_size': 1");
    expect(await_import(world, import), 200, "{'new': 3, 'windows': 1}");
    expect_sql(world->database, "il_0 il_1 il_2",
               "SELECT string_agg(id, ' ' ORDER BY id) FROM closeout.invoice_lines");
}

Scenario(mirror_shapes, each_account_keeps_its_own_capability)
{
    static const char *const owners[] = {"'acct_a'", "{'id': 'acct_b'}", "'acct_sim'"};
    for (size_t i = 0; i < G_N_ELEMENTS(owners); i++)
        show(world, text("{'id': 'card_payments', 'object': 'capability', 'account': %s, "
                         "'status': 's%zu'}",
                         owners[i], i));
    expect_sql(world->database, "=s2 acct_a=s0 acct_b=s1",
               "SELECT string_agg(account || '=' || status, ' ' ORDER BY account) "
               "FROM closeout.objects");
}

Scenario(mirror_shapes, the_views_read_shapes_from_before_prices)
{
    static const char *const cases[][3] = {
        {"'object': 'customer', 'account_balance': -500", "balance FROM closeout.customers",
         "-500"},
        {"'object': 'subscription', 'plan': {'currency': 'eur'}",
         "currency FROM closeout.subscriptions", "eur"},
        {"'object': 'subscription', 'plan': null, 'items': {'data': [{'plan': {'currency': "
         "'jpy'}}]}",
         "currency FROM closeout.subscriptions", "jpy"},
        {"'object': 'subscription_item', 'plan': {'id': 'gold'}, 'subscription': 'sub_1'",
         "price_id || subscription_id FROM closeout.subscription_items", "goldsub_1"},
        {"'object': 'line_item', 'plan': {'id': 'gold'}", "price_id FROM closeout.invoice_lines",
         "gold"},
        {"'object': 'invoice', 'date': 900", "closeout.unix(created) FROM closeout.invoices",
         "900"},
        {"'object': 'charge', 'paid': true, 'captured': true, 'amount': 70, 'amount_refunded': 0",
         "status || amount_captured FROM closeout.charges", "succeeded70"},
        {"'object': 'charge', 'paid': false, 'captured': false, 'amount': 70",
         "status || amount_captured FROM closeout.charges", "failed0"},
        {"'object': 'charge', 'captured': true, 'amount': 70, 'amount_refunded': 20",
         "amount_captured IS NULL FROM closeout.charges", "t"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        show(world, text("{'id': 'x_%zu', %s}", i, cases[i][0]));
        expect_sql(world->database, cases[i][2], "SELECT %s WHERE id = 'x_%zu'", cases[i][1], i);
    }
}

static void make_released_schema(Database *database)
{
    sql(database, "CREATE SCHEMA closeout; %s",
        read_file(source_path("src/store/sql/migrations/create_table.sql")));
    glob_t found;
    cr_assert_eq(glob(source_path("migrations/00[1-5]_*.sql"), 0, NULL, &found), 0);
    for (char **path = found.gl_pathv; *path; path++)
        sql(database, "%s; INSERT INTO closeout.migrations (name) VALUES ('%s')", read_file(*path),
            strrchr(*path, '/') + 1);
    globfree(&found);
}

/* Stores an object as 0.1.0 did: under the id that it shows. */
static void store(Database *database, const char *parent, int version, const char *object)
{
    sql(database,
        "INSERT INTO closeout.objects (id, type, account, version, tied, changed, deleted, amount, "
        "parent_id, api_version, data) SELECT o ->> 'id', o ->> 'object', '', %d, false, true, "
        "false, (o -> 'amount')::int, nullif('%s', ''), '2019-08-14', o "
        "FROM (SELECT '%s'::jsonb) given(o)",
        version, parent, object);
}

Scenario(mirror_shapes, an_upgrade_brings_back_lost_lines_and_keeps_users_views, .stopped = true)
{
    Database *database = world->database;
    make_released_schema(database);
    const char *lost = line_with("'id': 'sli_1', 'unique_id': 'il_1'", 100);
    const char *kept = line_with("'id': 'sli_1', 'unique_id': 'il_2'", 200);
    store(database, "", 1, invoice_with("in_1", lost, false));
    store(database, "", 2, invoice_with("in_2", kept, true));
    store(database, "in_2", 2, kept);
    store(database, "in_2", 3, line_with("'id': 'sli_2', 'unique_id': 'il_3'", 300));
    store(database, "in_2", 4, line_with("'id': 'il_3'", 301));
    store(database, "in_3", 5, line_with("'id': 'sub_1'", 400));
    store(database, "", 6,
          json("{'id': 'transfers', 'object': 'capability', 'account': 'acct_a'}"));
    store(database, "", 7, json("{'id': 'cus_1', 'object': 'customer', 'account_balance': 9}"));
    sql(database, "CREATE VIEW public.owed AS SELECT balance FROM closeout.customers;"
                  "GRANT SELECT ON closeout.customers TO pg_monitor");

    expect_exit(run_closeout(world, "migrate"), 0);
    expect_sql(database, "in_1 il_1 100, in_2 il_2 200, in_2 il_3 301, in_3 in_3:sub_1 400", LINES);
    expect_sql(database, "/v1/invoices/in_2/lines",
               "SELECT string_agg(path, ' ') FROM closeout.fetches");
    expect_sql(database, "acct_a", "SELECT account FROM closeout.objects WHERE id = 'transfers'");
    expect_sql(database, "9", "SELECT balance FROM public.owed");
    expect_sql(database, "t",
               "SELECT has_table_privilege('pg_monitor', 'closeout.customers', 'SELECT')");
}
