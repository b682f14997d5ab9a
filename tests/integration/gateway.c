#include "support/payments.h"

static const char *dump_of(World *world)
{
    Outcome dump = run(LIST(postgresql_program("pg_dump"), world->database->url), NULL);
    expect_exit(dump, 0);
    return dump.output;
}

Scenario(gateway, stripes_sdk_runs_through_it_and_leaves_no_secret_behind, .gateway = true,
         .settings = {"CLOSEOUT_LOG_LEVEL=debug"})
{
    Receiver *receiver = world_receive_callbacks(world);
    receiver_answer(receiver, 500);
    replica_restart(world->replica);
    expect_exit(run_node(world, "sdk/gateway.mjs", NULL), 0);
    send_payment(world, "sent", "");
    record_and_meet(world, "recorded", "", "'kind': 'half_json'");
    const char *token = new_token(world, "shop", "write");
    await_deliveries(world);

    const char *kept = text("%s%s", dump_of(world), replica_log(world->replica));
    expect_contains(kept, "payment_method_data");
    expect_contains(kept, "operation.updated");
    const char *secrets[] = {TEST_STRIPE_KEY,    "TheAppsOwnKey",    TEST_WEBHOOK_SECRET,
                             TEST_API_TOKEN,     TEST_NOTIFY_SECRET, token,
                             "4000000000000002", "\"987\""};
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++)
        cr_expect_null(strstr(kept, secrets[i]), "%s was kept", secrets[i]);
    cr_assert_not(g_regex_match_simple("_secret_[A-Za-z0-9]", kept, 0, 0));
}

Scenario(gateway, a_known_reference_goes_out_under_its_first_key, .gateway = true)
{
    const Endpoint *order = with_header(world->gateway, "Closeout-Reference", "order-1");
    const Reply *first = post(with_header(order, "Idempotency-Key", "first"), "/v1/payment_intents",
                              DECLINED_PAYMENT);
    const Reply *again = post(with_header(order, "Idempotency-Key", "second"),
                              "/v1/payment_intents", DECLINED_PAYMENT);
    const char *id = header_of(first, "Closeout-Operation");
    expect(again, 402, "{}");
    cr_assert_str_eq(again->body, first->body);
    cr_assert_str_eq(header_of(again, "Idempotent-Replayed"), "true");
    expect_effects(world, id, 1);

    const Reply *conflict = pay_through_gateway(world, "order-1");
    expect(conflict, 409,
           "{'error': {'type': 'invalid_request_error', 'code': 'reference_conflict'}}");
    cr_assert_str_eq(header_of(conflict, "Stripe-Should-Retry"), "false");
    expect(post(with_header(order, "Closeout-Supersedes", id), "/v1/payment_intents", PAYMENT), 200,
           "{'status': 'succeeded'}");
}

Scenario(gateway, nothing_unsafe_is_forwarded, .gateway = true, .proxied = true)
{
    next_write(world, "'kind': 'drop_request'");
    expect(pay_through_gateway(world, "old"), 504, "{'error.code': 'reply_lost'}");
    advance_time(world, 23 * HOUR);
    expect(pay_through_gateway(world, "old"), 409, "{'error.code': 'operation_closed'}");

    given(world->sim, "/sim/keys", "{'key': 'sk_test_stranger', 'account': 'acct_other'}");
    given(world->sim, "/sim/keys",
          "{'key': 'rk_test_stranger', 'account': 'acct_other', 'denied': ['/v1/account']}");
    const char *keys[] = {"sk_test_stranger", "rk_test_stranger", "sk_live_0123456789",
                          "pk_test_0123456789", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        expect(post(with_token(world->gateway, keys[i]), "/v1/payment_intents", PAYMENT), 401,
               "{'error.code': 'wrong_key'}");

    g_autofree char *long_key = g_strnfill(256, 'k');
    expect(post(with_header(world->gateway, "Idempotency-Key", long_key), "/v1/charges", "{}"), 400,
           "{'error.param': 'idempotency_key'}");
    expect(post(world->gateway, "/v1/charges/%2e%2e/x", "{}"), 400, "{'error.param': 'path'}");
    expect(get(world->gateway, "/sim/ledger"), 400, "{'error.param': 'path'}");
    expect(post(world->gateway, "/oauth/token", "{}"), 400, "{'error.code': 'other_host'}");

    proxy_set_down(world->proxy, true);
    proxy_cut(world->proxy);
    expect(pay_through_gateway(world, "new"), 503, "{'error.type': 'api_error'}");
    expect(get(world->gateway, "/v1/charges"), 200, "{'object': 'list'}");
    cr_assert_eq(writes_received(world), 1);
    expect_sql(world->database, "1", "SELECT count(*) FROM closeout.operations");
}

Scenario(callbacks, each_change_is_signed_and_delivered_until_acknowledged, .stopped = true)
{
    Receiver *receiver = world_receive_callbacks(world);
    receiver_answer(receiver, 503);
    replica_start(world->replica);
    const Reply *operation = record_and_meet(world, "order-1", "", "'kind': '500_late'");
    const Reply *first = received(receiver, 0);
    expect(first, 200, "{'type': 'operation.updated', 'data': {'state': 'unknown', 'version': 1}}");
    expect_exit(run_node(world, "sdk/verify_callback.mjs",
                         LIST(first->body, header_of(first, "webhook-id"),
                              header_of(first, "webhook-timestamp"),
                              header_of(first, "webhook-signature"))),
                0);
    eventually(world->api, "/v1/status",
               "{'callbacks': {'backlog': 1, 'last_error': 'The receiver answered 503.'}}");

    replica_restart(world->replica);
    unsigned refused = receiver_count(receiver);
    receiver_answer(receiver, 200);
    cr_assert_str_eq(received(receiver, refused)->body, first->body);
    eventually(world->api, "/v1/status", "{'callbacks.backlog': 0}");

    unsigned seen = receiver_count(receiver);
    const Reply *made = given(world->sim, "/sim/objects",
                              "{'type': 'payment_intent', 'event': 'payment_intent.processing', "
                              "'fields': {'amount': 1200, 'status': 'processing', 'metadata': %s}}",
                              at(operation, "metadata"));
    expect(received(receiver, seen), 200,
           "{'data': {'state': 'executed', 'result': 'processing', 'version': 2}}");
    given(world->sim, text("/sim/objects/%s", at(made, "id")),
          "{'fields': {'status': 'succeeded'}, 'event': 'payment_intent.succeeded'}");
    expect(received(receiver, seen + 1), 200, "{'data': {'result': 'succeeded', 'version': 3}}");
    given(world->sim, "/sim/objects",
          "{'type': 'charge', 'event': 'charge.succeeded', 'fields': {'metadata': "
          "{'closeout_operation': 'op_x'}}}");
    expect(received(receiver, seen + 2), 200, "{'type': 'finding.opened', 'data.kind': 'orphan'}");
}

Scenario(gateway, a_declined_charge_behind_a_500_comes_back_as_a_decline, .gateway = true)
{
    const Endpoint *order = with_header(world->gateway, "Closeout-Reference", "order-1");
    const char *charge =
        json("{'amount': 1200, 'currency': 'usd', 'source': 'tok_chargeDeclined'}");
    next_write(world, "'kind': '500_after'");
    expect(call(order, "POST", "/v1/charges", charge), 500, "{}");
    eventually(world->api, "/v1/operations", "{'data': [{'result': 'failed'}]}");
    expect(call(order, "POST", "/v1/charges", charge), 402, "{'error.type': 'card_error'}");

    given(world->sim, "/sim/webhooks", "{'mode': 'drop'}");
    const Reply *direct = call(world->gateway, "POST", "/v1/charges", charge);
    expect(get(world->api, "/v1/operations/%s", header_of(direct, "Closeout-Operation")), 200,
           "{'result': 'failed'}");
}

Scenario(gateway, a_retry_gets_the_object_that_an_operator_linked, .gateway = true)
{
    next_write(world, "'kind': 'drop_request'");
    const char *id = header_of(pay_through_gateway(world, "order-1"), "Closeout-Operation");
    const char *intent = at(given(world->stripe, "/v1/payment_intents", PAYMENT), "id");
    given(world->api, text("/v1/operations/%s/decisions", id),
          "{'decision': 'executed', 'object': '%s', 'reason': 'Paid by phone.'}", intent);
    expect(pay_through_gateway(world, "order-1"), 200, "{'id': '%s'}", intent);
    cr_assert_eq(writes_received(world), 2);
}

Scenario(gateway, paying_an_invoice_that_was_never_paid_is_no_200, .gateway = true)
{
    const Endpoint *order = with_header(world->gateway, "Closeout-Reference", "order-1");
    const char *invoice =
        at(given(world->sim, "/sim/objects", "{'type': 'invoice', 'fields': {'status': 'open'}}"),
           "id");
    const char *pay = text("/v1/invoices/%s/pay", invoice);
    next_write(world, "'kind': '500_before'");
    const char *id = header_of(post(order, pay, "{}"), "Closeout-Operation");
    given(world->api, text("/v1/operations/%s/decisions", id),
          "{'decision': 'executed', 'reason': 'It is in the request log.'}");
    expect(post(order, pay, "{}"), 502, "{'error.code': 'outcome_unreadable'}");
    given(world->stripe, text("/v1/invoices/%s/void", invoice), "{}");
    expect(post(order, pay, "{}"), 402, "{'error.code': 'payment_failed'}");
}
