/* A database that has forgotten operations must not let them run again. */
#include "support/payments.h"

#define INTENTS "/v1/payment_intents"
#define RESTORED "{'state': 'executed', 'result': 'succeeded', 'stripe_object.id': '%s'}"

/* Stripe keeps a key for at least a day. */
#define LONGER_THAN_A_KEY (2 * DAY)

/* Stops Closeout for `away`, and starts it on the backup. */
static void go_back_to(World *world, const char *backup, Millis away)
{
    await_deliveries(world);
    replica_stop(world->replica);
    world_restore(world, backup);
    advance_time(world, away);
    replica_start(world->replica);
}

static const Reply *pay_with_key(World *world, const char *reference, const char *key)
{
    const Endpoint *keyed = with_header(world->gateway, "Idempotency-Key", key);
    return post(reference ? with_header(keyed, "Closeout-Reference", reference) : keyed, INTENTS,
                PAYMENT);
}

static void expect_each_way_remembered(World *world, Millis away)
{
    const char *backup = world_back_up(world);
    const Reply *sent = send_payment(world, "sent", "");
    const Reply *own_id = send_payment(world, "own-id", ", 'id': 'order_4'");
    const Reply *recorded = record_payment(world, "recorded", "");
    const Reply *recorded_payment = call_stripe_for(world, recorded);
    const Reply *referenced = pay_with_key(world, "gateway", "stripe-node-retry-1");
    const Reply *keyed = pay_with_key(world, NULL, "order-5");
    go_back_to(world, backup, away);

    expect(send_payment(world, "sent", ""), 200, RESTORED, at(sent, "stripe_object.id"));
    expect(send_payment(world, "own-id", ", 'id': 'order_4'"), 201, RESTORED,
           at(own_id, "stripe_object.id"));
    for (int repeat = 0; repeat < 2; repeat++) {
        const Reply *again = record_payment(world, "recorded", "");
        expect(again, 200, RESTORED, at(recorded_payment, "id"));
        expect(again, 200, "{'id': '%s', 'next_action': 'none'}", at(recorded, "id"));
        expect(pay_with_key(world, "gateway", "stripe-node-retry-2"), 200, "{'id': '%s'}",
               at(referenced, "id"));
        expect(pay_with_key(world, NULL, "order-5"), 200, "{'id': '%s'}", at(keyed, "id"));
    }
    expect(send_call(world, "sent", INTENTS, text(", 'params': {%s}", payment_of(900, "usd"))), 409,
           "{'error.code': 'reference_conflict'}");
    expect_contains(timeline_of(world, sent)->body, "\"restored\"");
    expect_payments(world, 5);
    expect(get(world->api, "/v1/findings?open=true"), 200, "{'data': []}");
}

Scenario(restores, a_forgotten_reference_gets_its_first_payment, .gateway = true)
{
    expect_each_way_remembered(world, SECOND);
}

Scenario(restores, also_once_stripe_has_forgotten_the_key, .gateway = true)
{
    expect_each_way_remembered(world, LONGER_THAN_A_KEY);
}

Scenario(restores, a_call_that_is_recorded_first_does_not_hide_the_gap)
{
    given_payment(world, "older", 700, "usd");
    const char *backup = world_back_up(world);
    advance_time(world, HOUR);
    const Reply *paid = send_payment(world, "order-1", "");
    go_back_to(world, backup, LONGER_THAN_A_KEY);

    /* It has gone out already, so it is recorded without waiting for Stripe's events. */
    expect(
        record_payment(world, "offline",
                       text(", 'id': 'mine_1', 'first_sent_at': %d", (int)world_now(world) - 60)),
        201, "{}");
    expect(send_payment(world, "order-1", ""), 200, RESTORED, at(paid, "stripe_object.id"));
    expect_payments(world, 2);
}

Scenario(restores, a_500_that_has_left_no_trace_meets_its_own_key, .gateway = true)
{
    const char *backup = world_back_up(world);
    next_write(world, "'kind': '500_late'");
    expect(pay_with_key(world, "order-1", "stripe-node-retry-1"), 500, "{}");
    go_back_to(world, backup, SECOND);

    const Reply *retry = pay_with_key(world, "order-1", "stripe-node-retry-2");
    expect(retry, 500, "{}");
    given(world->sim, "/sim/repairs", "{}");
    eventually(world->api, text("/v1/operations/%s", header_of(retry, "Closeout-Operation")),
               "{'result': 'succeeded'}");
    expect(pay_with_key(world, "order-1", "stripe-node-retry-3"), 200, "{'status': 'succeeded'}");
    expect_payments(world, 1);
}

Scenario(restores, a_forgotten_partial_capture_is_not_made_again)
{
    const char *intent = at(
        given(world->stripe, INTENTS, "{%s, 'capture_method': 'manual'}", payment_of(5000, "usd")),
        "id");
    const char *capture = text(INTENTS "/%s/capture", intent);
    const char *part = "'amount_to_capture': 1000, 'final_capture': false";
    const char *backup = world_back_up(world);
    given_sent(world, "shipment-1", capture, part);
    go_back_to(world, backup, LONGER_THAN_A_KEY);

    expect(given_sent(world, "shipment-1", capture, part), 200, "{'result': 'succeeded'}");
    expect(get(world->stripe, INTENTS "/%s", intent), 200, "{'amount_received': 1000}");
}

Scenario(restores, a_forgotten_replacement_stops_what_it_replaced)
{
    given(world->sim, "/sim/faults", "{'kind': '429', 'method': 'POST', 'count': -1}");
    const Reply *first = send_payment(world, "order-1", "");
    const char *backup = world_back_up(world);
    const char *replacing = text(", 'supersedes': '%s'", at(first, "id"));
    const Reply *second = NULL;
    wait_until((second = send_payment(world, "order-1", replacing))->status == 201);
    must_succeed(call(world->sim, "DELETE", "/sim/faults", NULL));
    const char *payment =
        at(await_operation(world, second, "{'result': 'succeeded'}"), "stripe_object.id");
    go_back_to(world, backup, 10 * MINUTE);

    /* The backup has the first as still to be sent, and nobody asks about it. */
    await_operation(world, first, "{'superseded_by': '%s'}", at(second, "id"));
    expect(send_payment(world, "order-1", replacing), 200, RESTORED, payment);
    expect(send_payment(world, "order-1", ""), 200, "{'replacement.stripe_object.id': '%s'}",
           payment);
    expect_payments(world, 1);
}

static void expect_correction_remembered(World *world, Millis away)
{
    const char *backup = world_back_up(world);
    const Endpoint *app = with_header(world->gateway, "Idempotency-Key", "order-1");
    expect(post(app, INTENTS, "{'amount': 1200, 'confirm': true}"), 400, "{}");
    const Reply *paid = post(app, INTENTS, PAYMENT);
    go_back_to(world, backup, away);
    expect(post(app, INTENTS, PAYMENT), 200, "{'id': '%s'}", at(paid, "id"));
    expect_payments(world, 1);
    expect(get(world->api, "/v1/findings?open=true"), 200, "{'data': []}");
}

Scenario(restores, a_forgotten_correction_is_the_payment, .gateway = true)
{
    expect_correction_remembered(world, LONGER_THAN_A_KEY);
}

Scenario(restores, also_while_stripe_has_the_corrections_key, .gateway = true)
{
    expect_correction_remembered(world, SECOND);
}

Scenario(restores, a_connected_account_that_the_backup_never_saw_is_read_too)
{
    const char *backup = world_back_up(world);
    const Reply *paid = send_payment(world, "order-1", ", 'account': 'acct_seller'");
    go_back_to(world, backup, LONGER_THAN_A_KEY);
    expect(send_payment(world, "order-1", ", 'account': 'acct_seller'"), 200, RESTORED,
           at(paid, "stripe_object.id"));
    cr_assert_eq(writes_received(world), 1);
}

Scenario(restores, nothing_goes_out_until_the_events_can_be_read, .gateway = true)
{
    const char *backup = world_back_up(world);
    const Reply *paid = send_payment(world, "order-1", "");
    given(world->sim, "/sim/faults", "{'kind': '502_before', 'path': '/v1/events', 'count': -1}");
    go_back_to(world, backup, LONGER_THAN_A_KEY);

    Pending *recording = begin_payment(world->api, "order-2", "");
    Pending *sending = begin_payment(world->api, "order-1", ", 'send': true");
    expect(pay_through_gateway(world, "order-3"), 503, "{'error.type': 'api_error'}");
    expect(finish_call(recording), 503, "{}");
    expect(finish_call(sending), 201, "{'state': 'pending', 'attempts': 0}");

    must_succeed(call(world->sim, "DELETE", "/sim/faults", NULL));
    await_operation(world, paid, RESTORED, at(paid, "stripe_object.id"));
    expect(pay_through_gateway(world, "order-3"), 200, "{}");
    expect_payments(world, 2);
}

Scenario(restores, a_repeat_midway_through_the_events_gets_its_payment, .no_webhooks = true)
{
    const char *backup = world_back_up(world);
    advance_time(world, HOUR);
    /* The payment's events are on the first page, and these make a second one. */
    given(world->sim, "/sim/seed",
          "{'type': 'customer', 'count': 150, 'event': 'customer.created', 'from': %d, 'to': %d}",
          (int)world_now(world) - 100, (int)world_now(world) - 90);
    const Reply *paid = send_payment(world, "order-1", "");
    given(world->sim, "/sim/faults",
          "{'kind': '502_before', 'path': '/v1/events', 'query': 'starting_after', 'count': -1}");
    go_back_to(world, backup, LONGER_THAN_A_KEY);

    expect(send_payment(world, "order-1", ""), 200, RESTORED, at(paid, "stripe_object.id"));
    must_succeed(call(world->sim, "DELETE", "/sim/faults", NULL));
    await_operation(world, send_payment(world, "order-2", ""), "{'result': 'succeeded'}");
    expect_payments(world, 2);
}

Scenario(restores, a_replacement_that_is_read_first_does_not_hide_what_it_replaced,
         .no_webhooks = true)
{
    const char *backup = world_back_up(world);
    const char *declined = ", 'params': " DECLINED_PAYMENT;
    const Reply *first = send_call(world, "order-1", INTENTS, declined);
    given(world->stripe, text(INTENTS "/%s/cancel", at(first, "stripe_object.id")), "{}");
    advance_time(world, HOUR);
    /* These put the first call's events on the second page. */
    given(world->sim, "/sim/seed",
          "{'type': 'customer', 'count': 150, 'event': 'customer.created', 'from': %d, 'to': %d}",
          (int)world_now(world) - 100, (int)world_now(world) - 90);
    const Reply *second =
        must_succeed(send_payment(world, "order-1", text(", 'supersedes': '%s'", at(first, "id"))));
    given(world->sim, "/sim/faults",
          "{'kind': '502_before', 'path': '/v1/events', 'query': 'starting_after', 'count': -1}");
    go_back_to(world, backup, SECOND);

    must_succeed(send_call(world, "order-1", INTENTS, declined));
    must_succeed(call(world->sim, "DELETE", "/sim/faults", NULL));
    const char *replaced = json("{'id': '%s', 'state': 'executed', 'superseded_by': '%s'}",
                                at(first, "id"), at(second, "id"));
    wait_until(!misfit(send_call(world, "order-1", INTENTS, declined), 200, replaced));
    expect_payments(world, 1);
}

Scenario(restores, a_lagging_standby_takes_over_under_a_running_service, .stopped = true)
{
    Server *primary = server_new();
    Server *standby = server_new();
    server_start_primary(primary, LIST("restart_after_crash = off"));
    server_start_standby(standby, primary);
    world_set(world, "CLOSEOUT_DATABASE_URL",
              text("host=%s,%s port=5432 user=postgres dbname=postgres", primary->folder,
                   standby->folder));
    replica_start(world->replica);
    send_payment(world, "replicated", "");
    Database *follower = database_open(standby->url);
    eventually_sql(follower, "1", "SELECT count(*) FROM pg_tables WHERE tablename = 'operations'");
    eventually_sql(follower, "executed", "SELECT state FROM closeout.operations");
    sql(follower, "SELECT pg_promote()");

    const Reply *lost = send_payment(world, "lost", "");
    await_deliveries(world);
    given(world->sim, "/sim/clock", "{'advance': %d}", (int)(LONGER_THAN_A_KEY / SECOND));
    server_crash(primary);
    expect_sql(follower, "1", "SELECT count(*) FROM closeout.operations");

    const Reply *again = NULL;
    wait_until((again = send_payment(world, "lost", ""))->status != 503);
    expect(again, 200, RESTORED, at(lost, "stripe_object.id"));
    expect_payments(world, 2);
}
