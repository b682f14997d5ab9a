/* The database's clock is wrong and is put right, while Stripe's stays true. */
#include "support/held.h"
#include "support/mirror.h"
#include "support/orders.h"
#include "support/relay.h"
#include "support/reports.h"

static bool shows_time(World *world, int64_t now)
{
    return ABS(number_at(get(world->api, "/v1/status"), "now") - now) < 60;
}

static void set_clock_error(World *world, Millis error)
{
    database_shift_clock(world->database, world->advanced + error);
    wait_until(shows_time(world, world_now(world) + error / SECOND));
    eventually_sql(world->database, "t",
                   "SELECT abs(extract(epoch FROM seen_at - closeout.now())) < 60 AND NOT EXISTS "
                   "(SELECT FROM closeout.clock_steps WHERE NOT timers_moved) FROM closeout.clock");
}

static void await_search(World *world, const char *purpose)
{
    eventually_sql(world->database, "t",
                   "SELECT bool_or(concluded) FROM closeout.imports WHERE purpose = '%s'", purpose);
}

Scenario(clock_steps, reads_go_on_after_a_fast_clock_is_put_right, .no_webhooks = true)
{
    set_clock_error(world, HOUR);
    unknown_payment(world, "while-fast", 500, "usd");
    await_search(world, "scan");
    wait_until(strstr(metrics_of(world->api), "closeout_stripe_clock_lead_seconds -3"));

    /* The replica that held the planner's lease dies with it. */
    replica_kill(world->replica);
    replica_start(world->replica);
    set_clock_error(world, 0);
    expect_contains(replica_log(world->replica), "clock has been set back");

    await_operation(world, record_and_meet(world, "afterwards", "", "'kind': '500_after'"),
                    "{'state': 'executed'}");
    const Reply *unannounced = given(world->stripe, "/v1/customers", "{}");
    advance_time(world, 15 * MINUTE);
    eventually(world->api, text("/v1/objects/%s", at(unannounced, "id")), "{}");
}

Scenario(clock_steps, so_do_deliveries, .stopped = true)
{
    Receiver *shop = world_start_with_shop(world, "");
    receiver_answer(shop, 500);
    set_clock_error(world, HOUR);
    send_event(world->replica, customer_event(world, "evt_1", "cus_1", 1));
    eventually(world->api, "/v1/deliveries", "{'data': [{'state': 'failing'}]}");
    set_clock_error(world, 0);
    receiver_answer(shop, 200);
    eventually(world->api, "/v1/deliveries", "{'data': [{'state': 'delivered'}]}");
}

Scenario(clock_steps, an_attempt_that_died_with_its_replica_is_resent, .no_webhooks = true)
{
    set_clock_error(world, DAY);
    given(world->sim, "/sim/faults", "{'kind': '502_before', 'method': 'POST', 'hold': true}");
    Pending *sent = begin_call(world->api, "POST", "/v1/operations",
                               json("{'reference': 'r', 'send': true, 'path': '/v1/customers'}"));
    await_held(world, 1);
    replica_kill(world->replica);
    finish_call(sent);
    release_held(world);
    replica_start(world->replica);
    set_clock_error(world, 0);
    expect_sql(world->database, "1", "SELECT in_flight FROM closeout.operations");

    advance_time(world, 5 * MINUTE);
    eventually(world->api, "/v1/operations", "{'data': [{'state': 'executed', 'attempts': 2}]}");
    expect(get(world->stripe, "/v1/customers"), 200, "{'data.#': 1}");
}

Scenario(clock_steps, sessions_and_orders_follow_too)
{
    given_order(world, "1", 5000, "");
    set_clock_error(world, 2 * DAY);
    await_order(world, "1", "{'status': 'unpaid'}");
    sql(world->database,
        "INSERT INTO closeout.sessions VALUES ('ses_1', '', '', 'operator', closeout.now(), "
        "closeout.now() + interval '30 minutes', closeout.now() + interval '12 hours')");

    set_clock_error(world, 0);
    expect_sql(world->database, "t",
               "SELECT expires_at BETWEEN now() AND now() + interval '31 minutes' AND "
               "last_until < now() + interval '13 hours' FROM closeout.sessions");
    await_order(world, "1", "{'status': 'waiting'}");
    advance_time(world, DAY + MINUTE);
    await_order(world, "1", "{'status': 'unpaid'}");
}

Scenario(clock_steps, a_report_takes_no_reading_from_the_fast_clock_for_a_new_one)
{
    int64_t day = next_day(world);
    next_day(world);
    set_clock_error(world, HOUR);
    report_that_fits(world, day, "{'blockers': []}");
    set_clock_error(world, 0);
    int64_t before = reads_of(world, "/v1/balance");
    report_that_fits(world, day, "{'blockers': []}");
    cr_assert_gt(reads_of(world, "/v1/balance"), before);
}

Scenario(clock_steps, a_jump_of_two_days_does_not_make_a_young_operation_absent)
{
    const char *path = text("/v1/operations/%s", unknown_payment(world, "young", 500, "usd"));
    await_search(world, "scan");
    set_clock_error(world, 2 * DAY);
    await_search(world, "settle");
    expect(get(world->api, "%s", path), 200, "{'state': 'unknown'}");

    set_clock_error(world, 0);
    expect_sql(world->database, "0",
               "SELECT count(*) FROM closeout.reports WHERE period_to > now()");
    pass_settling_time(world);
    eventually(world->api, path, "{'state': 'absent'}");
}

Scenario(clock_steps, nor_does_a_slow_clock_that_is_put_right)
{
    set_clock_error(world, -2 * DAY);
    const char *path = text("/v1/operations/%s", unknown_payment(world, "young", 500, "usd"));
    await_search(world, "scan");
    set_clock_error(world, 0);
    eventually_sql(world->database, "t",
                   "SELECT max(at) > now() - interval '1 hour' FROM closeout.searches");
    expect(get(world->api, "%s", path), 200, "{'state': 'unknown'}");

    pass_settling_time(world);
    eventually(world->api, path, "{'state': 'absent'}");
}

Scenario(clock_steps, a_payment_recorded_by_a_fast_clock_is_found_and_its_key_is_not_outlived,
         .no_webhooks = true)
{
    set_clock_error(world, 2 * DAY);
    given(world->sim, "/sim/settings", "{'list_lag': 3600}");
    const Reply *operation =
        record_and_meet(world, "while-fast", "", "'kind': '500_after', 'events': false");
    await_search(world, "scan");

    set_clock_error(world, 0);
    cr_assert_leq(number_at(current(world, operation), "retry_until"), world_now(world) + 3660);
    advance_time(world, 4 * DAY);
    await_operation(world, operation, "{'state': 'executed'}");
    expect_sql(world->database, "0",
               "SELECT count(*) FROM closeout.timeline WHERE state = 'absent'");
}
