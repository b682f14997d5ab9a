/* Balance transactions that become available with no event. */
#include "support/mirror.h"
#include "support/reports.h"

static const char LIST_PATH[] = "/v1/balance_transactions";

static void add_pending(World *world, const char *id, int64_t created, int64_t available_on)
{
    given(world->sim, "/sim/objects",
          "{'type': 'balance_transaction', 'fields': {'id': '%s', 'status': 'pending', "
          "'created': %" PRId64 ", 'available_on': %" PRId64 "}}",
          id, created, available_on);
}

static void make_available(World *world, const char *id)
{
    given(world->sim, text("/sim/objects/%s", id), "{'fields': {'status': 'available'}}");
}

/* Gives the reads of the list that those days cost. */
static int64_t pass_days(World *world, int days)
{
    int64_t before = reads_of(world, LIST_PATH);
    run_schedules(world, days * DAY);
    eventually_sql(world->database, "t", "SELECT bool_and(concluded) FROM closeout.imports");
    return reads_of(world, LIST_PATH) - before;
}

#define expect_pending(world, ids)                                                          \
    expect_sql((world)->database, ids,                                                      \
               "SELECT string_agg(id, ' ' ORDER BY id) FROM closeout.balance_transactions " \
               "WHERE status = 'pending'")

Scenario(pending_funds, they_become_available_at_a_cost_that_follows_what_is_due,
         .settings = {WITH_IMPORTS, "CLOSEOUT_REPORTS=none"})
{
    int64_t now = world_now(world);
    int64_t old = now - 20 * DAY_SECONDS;
    int64_t recent = now - 3 * DAY_SECONDS;
    given(world->sim, "/sim/seed",
          "{'type': 'balance_transaction', 'count': 500, 'size': 0, 'from': %" PRId64
          ", 'to': %" PRId64 ", 'fields': {'status': 'available'}}",
          old + 1, old + 3600);
    const char *soon[] = {"txn_a", "txn_b", "txn_c"};
    for (size_t i = 0; i < G_N_ELEMENTS(soon); i++)
        add_pending(world, soon[i], recent + 600 * (int64_t)i, now + 3600);
    add_pending(world, "txn_reserve_1", old, now + 21 * DAY_SECONDS);
    add_pending(world, "txn_reserve_2", old + 3601, now + 21 * DAY_SECONDS);
    await_import(world, start_import(world, "'path': '%s'", LIST_PATH));
    expect_pending(world, "txn_a txn_b txn_c txn_reserve_1 txn_reserve_2");

    /* The re-list is always one read. Three neighbours are one more. */
    make_available(world, "txn_a");
    make_available(world, "txn_b");
    cr_assert_eq(pass_days(world, 1), 1 + 1);
    expect_pending(world, "txn_c txn_reserve_1 txn_reserve_2");

    /* Stripe was late with the third. */
    make_available(world, "txn_c");
    cr_assert_eq(pass_days(world, 1), 1 + 1);
    cr_assert_eq(pass_days(world, 10), 1);
    expect_pending(world, "txn_reserve_1 txn_reserve_2");

    /* The five pages between the two reserves are not read. */
    make_available(world, "txn_reserve_1");
    make_available(world, "txn_reserve_2");
    cr_assert_eq(pass_days(world, 10), 1 + 2);
    expect_mirrored(world, "balance_transaction");
}

Scenario(pending_funds, they_become_available_where_no_list_is_scheduled,
         .settings = {"CLOSEOUT_REPORTS=none"})
{
    int64_t now = world_now(world);
    add_pending(world, "txn_a", now - 3 * DAY_SECONDS, now + 3600);
    await_import(world, start_import(world, "'path': '%s'", LIST_PATH));
    make_available(world, "txn_a");
    cr_assert_eq(pass_days(world, 1), 1);
    expect(get(world->api, "/v1/objects/txn_a"), 200,
           "{'status': 'available', 'data.status': 'available'}");
}
