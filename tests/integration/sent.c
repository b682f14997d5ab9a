#include "support/held.h"
#include "support/payments.h"

#include <inttypes.h>

#define SHORT_TIMEOUT "CLOSEOUT_STRIPE_TIMEOUT=2s"
#define SEND ", 'send': true"

Scenario(sent, the_answer_holds_stripes_reply_and_a_repeat_reads_it_afresh)
{
    const Reply *first = send_payment(world, "order-1", "");
    expect(first, 201,
           "{'result': 'succeeded', 'response_status': 200, 'response.status': 'succeeded'}");
    expect_contains(at(first, "response.client_secret"), "_secret_");
    post(world->stripe, text("/v1/payment_intents/%s", at(first, "response.id")),
         "{'description': 'later'}");
    expect(send_payment(world, "order-1", ""), 200,
           "{'id': '%s', 'attempts': 1, 'response.description': 'later'}", at(first, "id"));
    expect_effects(world, at(first, "id"), 1);
}

Scenario(sent, every_fault_ends_with_one_key_and_one_object_at_most, .no_webhooks = true,
         .settings = {SHORT_TIMEOUT})
{
    static const struct {
        const char *fault;
        int effects;
    } cases[] = {
        {"'kind': 'lost_reply'", 1},
        {"'kind': 'drop_request'", 1},
        {"'kind': '500_before'", 0},
        {"'kind': '500_after'", 1},
        {"'kind': '502_before'", 1},
        {"'kind': '502_after'", 1},
        {"'kind': 'cut_off'", 1},
        {"'kind': 'half_json'", 1},
        {"'kind': '429'", 1},
        {"'kind': '401'", 1},
        {"'kind': '409'", 1},
        {"'kind': '500_late'", 1},
        {"'kind': 'delay', 'hold': true", 1},
        {"'kind': 'delay_before', 'hold': true", 1},
    };
    const Reply *operations[G_N_ELEMENTS(cases)];
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        next_write(world, "%s", cases[i].fault);
        operations[i] = send_payment(world, text("order-%zu", i), "");
        cr_assert_eq(operations[i]->status, 201);
        release_held(world);
        given(world->sim, "/sim/repairs", "{}");
        if (cases[i].effects)
            await_operation(world, operations[i], "{'result': 'succeeded'}");
    }
    pass_settling_time(world);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        await_operation(world, operations[i], "{'state': '%s'}",
                        cases[i].effects ? "executed" : "absent");
        expect_effects(world, at(operations[i], "id"), cases[i].effects);
    }
    expect_sql(world->database, "0",
               "SELECT count(*) FROM closeout.findings WHERE kind <> 'webhook_silence'");
}

Scenario(sent, one_reference_three_times_makes_one_payment, .replicas = 2)
{
    next_write(world, "'kind': 'lost_reply', 'hold': true");
    Pending *first = begin_payment(&world->replicas[0].api, "order-1", SEND);
    Pending *second = begin_payment(&world->replicas[1].api, "order-1", SEND);
    await_held(world, 1);
    wait_until(call_has_ended(first) || call_has_ended(second));
    release_held(world);
    const Reply *answers[] = {finish_call(first), finish_call(second),
                              send_payment(world, "order-1", "")};
    cr_assert_eq(answers[0]->status + answers[1]->status, 200 + 201);
    cr_assert_str_eq(at(answers[1], "id"), at(answers[0], "id"));
    cr_assert_str_eq(at(answers[2], "id"), at(answers[0], "id"));
    await_operation(world, answers[0], "{'result': 'succeeded'}");
    expect(get(world->sim, "/sim/objects?type=payment_intent"), 200, "{'total': 1}");
}

Scenario(sent, two_references_make_two_refunds)
{
    const char *params = text(", 'params': {'payment_intent': '%s', 'amount': 500}",
                              at(send_payment(world, "order-1", ""), "response.id"));
    expect(send_call(world, "refund-1", "/v1/refunds", params), 201, "{'result': 'succeeded'}");
    expect(send_call(world, "refund-1", "/v1/refunds", params), 200, "{'result': 'succeeded'}");
    expect(send_call(world, "refund-2", "/v1/refunds", params), 201, "{'result': 'succeeded'}");
    expect(get(world->sim, "/sim/objects?type=refund"), 200, "{'total': 2}");
}

Scenario(sent, replacing_an_unknown_operation_takes_a_decision_and_two_successes_are_a_finding)
{
    next_write(world, "'kind': '500_late'");
    const Reply *first = send_payment(world, "order-1", "");
    const char *replacing = text(", 'supersedes': '%s'", at(first, "id"));
    expect(send_call(world, "order-1", "/v1/payment_intents", ", 'params': " DECLINED_PAYMENT), 409,
           "{'error.code': 'reference_conflict', 'error.operation.id': '%s'}", at(first, "id"));
    expect(send_payment(world, "order-1", replacing), 409,
           "{'error.code': 'operation_unresolved'}");

    given(world->api, path_of(first, "/decisions"),
          "{'decision': 'absent', 'reason': 'Support says so.'}");
    const Reply *second = send_payment(world, "order-1", replacing);
    expect(second, 201, "{'result': 'succeeded'}");
    given(world->sim, "/sim/repairs", "{}");
    eventually(world->api, "/v1/findings?kind=duplicate", "{'data': [{'operation': '%s'}]}",
               at(second, "id"));
    expect(current(world, first), 200, "{'state': 'executed', 'superseded_by': '%s'}",
           at(second, "id"));
}

Scenario(sent, late_evidence_halts_a_replacement_that_has_not_run)
{
    next_write(world, "'kind': '500_late'");
    const Reply *first = send_payment(world, "order-1", "");
    given(world->api, path_of(first, "/decisions"),
          "{'decision': 'allow_replacement', 'reason': 'Buyer is waiting.'}");
    next_write(world, "'kind': '429', 'count': -1");
    const Reply *second =
        send_payment(world, "order-1", text(", 'supersedes': '%s'", at(first, "id")));
    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, second, "{'state': 'absent'}");
    call(world->sim, "DELETE", "/sim/faults", NULL);
    pass_settling_time(world);
    expect_effects(world, at(second, "id"), 0);
}

Scenario(sent, a_declined_card_can_be_replaced_under_a_new_key)
{
    const Reply *declined =
        send_call(world, "order-1", "/v1/payment_intents", ", 'params': " DECLINED_PAYMENT);
    expect(declined, 201, "{'state': 'executed', 'result': 'failed', 'response_status': 402}");
    await_deliveries(world);
    const Reply *paid =
        send_payment(world, "order-1", text(", 'supersedes': '%s'", at(declined, "id")));
    expect(paid, 201, "{'result': 'succeeded'}");
    cr_assert_str_neq(at(paid, "idempotency_key"), at(declined, "idempotency_key"));
    expect(get(world->api, "/v1/findings"), 200, "{'data': []}");
}

Scenario(sent, a_timeout_then_a_409_then_a_200_is_never_refused, .no_webhooks = true,
         .settings = {SHORT_TIMEOUT})
{
    given(world->sim, "/sim/settings", "{'list_lag': 3600}");
    next_write(world, "'kind': 'delay', 'hold': true, 'events': false");
    const Reply *operation = send_payment(world, "order-1", "");
    wait_until(strstr(timeline_of(world, operation)->body, "idempotency_key_in_use"));
    release_held(world);
    await_operation(world, operation,
                    "{'state': 'executed', 'resolved_by': 'response', 'replays': 1}");
    expect_sql(world->database, "executed,unknown",
               "SELECT string_agg(DISTINCT state, ',') FROM closeout.timeline");
    expect_effects(world, at(operation, "id"), 1);
}

static void expect_recovery(World *world, const char *reference)
{
    replica_kill(world->replica);
    proxy_release(world->proxy);
    release_held(world);
    replica_start(world->replica);
    advance_time(world, 2 * MINUTE);
    const Reply *found = eventually(world->api, text("/v1/operations?reference=%s", reference),
                                    "{'data': [{'result': 'succeeded'}]}");
    expect_effects(world, at(found, "data.0.id"), 1);
}

Scenario(sent, a_kill_at_any_step_is_picked_up_unaided, .proxied = true, .no_webhooks = true)
{
    proxy_trap(world->proxy, (Trap){.mishap = LOSE_REPLY, .after = "after-the-record"});
    expect(send_payment(world, "after-the-record", ""), 503, "{}");
    cr_assert_eq(writes_received(world), 0);
    expect_recovery(world, "after-the-record");

    const char *moments[] = {"delay_before", "delay"};
    for (size_t i = 0; i < G_N_ELEMENTS(moments); i++) {
        int64_t writes = writes_received(world);
        next_write(world, "'kind': '%s', 'hold': true", moments[i]);
        Pending *cut_off = begin_payment(world->api, moments[i], SEND);
        wait_until(writes_received(world) > writes);
        expect_recovery(world, moments[i]);
        finish_call(cut_off);
    }

    proxy_trap(world->proxy, (Trap){.mishap = LOSE_COMMIT, .after = "request_id"});
    expect(send_payment(world, "before-the-result", ""), 503, "{}");
    expect_recovery(world, "before-the-result");
    expect(get(world->sim, "/sim/objects?type=payment_intent"), 200, "{'total': 4}");
}

Scenario(sent, after_25_hours_away_it_only_reads, .no_webhooks = true)
{
    next_write(world, "'kind': '502_after', 'count': -1");
    given(world->sim, "/sim/settings", "{'list_lag': 3600}");
    const Reply *operation = send_payment(world, "order-1", "");
    replica_stop(world->replica);
    call(world->sim, "DELETE", "/sim/faults", NULL);
    int64_t writes = writes_received(world);
    advance_time(world, 25 * HOUR);
    replica_start(world->replica);
    await_operation(world, operation, "{'result': 'succeeded'}");
    cr_assert_eq(writes_received(world), writes);
}

Scenario(sent, an_id_that_stored_evidence_shows_to_have_run_is_not_sent_again)
{
    const Reply *paid = pay_with_stamp(world, "own", "own");
    advance_time(world, 2 * DAY);
    const Reply *operation = send_payment(world, "order-1", ", 'id': 'own'");
    expect_effects(world, "own", 1);
    expect(operation, 201, "{'result': 'succeeded', 'attempts': 0, 'response.id': '%s'}",
           at(paid, "id"));
}

Scenario(sent, a_key_that_went_out_by_a_fast_clock_is_still_in_doubt, .no_webhooks = true)
{
    const Reply *paid = post(with_header(world->stripe, "Idempotency-Key", "own-key"),
                             "/v1/payment_intents", PAYMENT);
    next_write(world, "'kind': '429', 'count': -1");
    const Reply *operation = send_payment(
        world, "order-1",
        text(", 'idempotency_key': 'own-key', 'first_sent_at': %" PRId64, world_now(world) + 60));
    expect(operation, 201, "{'state': 'unknown'}");
    await_operation(world, operation, "{'stripe_object.id': '%s'}", at(paid, "id"));
}

Scenario(sent, an_attempt_that_was_committed_in_time_but_held_up_is_not_sent, .proxied = true)
{
    proxy_trap(world->proxy, (Trap){.mishap = HOLD_COMMIT, .after = "order-1"});
    Pending *held = begin_payment(world->api, "order-1", SEND ", 'retry_window': 60");
    wait_until(proxy_hits(world->proxy) == 1);
    advance_time(world, 61 * SECOND);
    proxy_release(world->proxy);
    expect(finish_call(held), 201, "{'state': 'absent', 'response': null}");
    cr_assert_eq(writes_received(world), 0);
}

Scenario(sent, a_dropped_connection_is_not_resent_behind_the_ledgers_back, .no_webhooks = true)
{
    send_payment(world, "warms-the-connection", "");
    next_write(world, "'kind': 'lost_reply', 'hold': true");
    Pending *sending = begin_payment(world->api, "order-1", SEND ", 'retry_window': 30");
    await_held(world, 1);
    advance_time(world, 31 * SECOND);
    release_held(world);
    const Reply *operation = finish_call(sending);
    expect(operation, 201, "{'state': 'unknown'}");
    await_operation(world, operation, "{'state': 'executed', 'attempts': 1}");
    cr_assert_eq(writes_received(world), 2);
}

Scenario(sent, a_saved_v1_500_stops_resends_and_a_v2_500_is_resent, .no_webhooks = true)
{
    next_write(world, "'kind': '500_before'");
    const Reply *v1 = send_payment(world, "order-1", "");
    next_write(world, "'kind': '500_before', 'count': 2");
    const Reply *v2 = send_call(world, "seller-1", "/v2/core/accounts",
                                ", 'params': {'display_name': 'Shop'}, 'retry_window': 2505600");
    expect(v2, 201, "{'state': 'unknown', 'api': 'v2'}");
    await_operation(world, v2, "{'result': 'succeeded', 'attempts': 3, 'replays': 0}");
    expect_effects(world, at(v2, "id"), 1);
    expect(current(world, v1), 200, "{'state': 'unknown', 'attempts': 1}");
}

Scenario(sent, of_two_captures_one_runs_and_one_is_refused)
{
    const Reply *hold =
        send_call(world, "hold", "/v1/payment_intents",
                  ", 'params': {" PAYMENT_FIELDS
                  ", 'payment_method': 'pm_card_visa', 'capture_method': 'manual'}");
    expect(hold, 201, "{'result': 'processing'}");
    Pending *captures[2];
    for (int i = 0; i < 2; i++)
        captures[i] = begin_call(world->api, "POST", "/v1/operations",
                                 json("{'reference': 'capture-%d', 'path': "
                                      "'/v1/payment_intents/%s/capture', 'send': true}",
                                      i, at(hold, "response.id")));
    for (int i = 0; i < 2; i++)
        expect(finish_call(captures[i]), 201, "{}");
    expect_sql(world->database, "executed,refused",
               "SELECT string_agg(state, ',' ORDER BY state) FROM closeout.operations WHERE kind = "
               "'action'");
    await_operation(world, hold, "{'result': 'succeeded'}");
    cr_assert_eq(writes_received(world), 3);
}

Scenario(sent, actions_are_found_after_a_500_without_any_metadata, .no_webhooks = true)
{
    const char *intent =
        at(post(world->stripe, "/v1/payment_intents", "{'amount': 900, 'currency': 'usd'}"), "id");
    const char *spare =
        at(post(world->stripe, "/v1/payment_intents", "{'amount': 900, 'currency': 'usd'}"), "id");
    const char *invoice =
        at(given(world->sim, "/sim/objects", "{'type': 'invoice', 'fields': {'status': 'open'}}"),
           "id");
    const char *unwanted =
        at(given(world->sim, "/sim/objects", "{'type': 'invoice', 'fields': {'status': 'open'}}"),
           "id");
    const char *transfer = at(post(world->stripe, "/v1/transfers",
                                   "{'amount': 900, 'currency': 'usd', 'destination': 'acct_2'}"),
                              "id");
    const char *customer = at(post(world->stripe, "/v1/customers", "{}"), "id");
    const char *calls[][2] = {
        {text("/v1/payment_intents/%s/confirm", intent),
         ", 'params': {'payment_method': 'pm_card_visa'}"},
        {text("/v1/payment_intents/%s/cancel", spare), ""},
        {text("/v1/invoices/%s/pay", invoice), ""},
        {text("/v1/invoices/%s/void", unwanted), ""},
        {text("/v1/transfers/%s/reversals", transfer), ", 'params': {'amount': 100}"},
        {text("/v1/customers/%s", customer), ", 'params': {'name': 'Renamed'}"},
        {text("/v1/customers/%s", customer), ", 'method': 'DELETE'"},
    };
    given(world->sim, "/sim/faults", "{'kind': '500_after', 'method': 'DELETE', 'events': false}");
    next_write(world, "'kind': '500_after', 'count': -1");
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
        expect(send_call(world, text("call-%zu", i), calls[i][0], calls[i][1]), 201,
               "{'state': 'unknown'}");
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
        eventually(world->api, text("/v1/operations?reference=call-%zu", i),
                   "{'data': [{'result': 'succeeded'}]}");
}

Scenario(sent, a_connected_accounts_payment_is_sought_on_that_account, .no_webhooks = true)
{
    next_write(world, "'kind': '500_after', 'events': false");
    const Reply *operation = send_payment(world, "order-1", ", 'account': 'acct_seller'");
    const Reply *closed =
        await_operation(world, operation, "{'result': 'succeeded', 'account': 'acct_seller'}");
    expect(get(world->sim, "/sim/ledger"), 200, "{'data': [{'account': 'acct_seller'}]}");
    expect(get(world->api, "/v1/objects/%s", at(closed, "stripe_object.id")), 200,
           "{'account': 'acct_seller'}");
}

Scenario(sent, a_slow_stripe_holds_up_neither_other_sends_nor_webhooks)
{
    enum {
        AT_ONCE = 100
    };
    next_write(world, "'kind': 'delay_before', 'hold': true, 'count': %d", AT_ONCE);
    Pending *calls[AT_ONCE];
    for (int i = 0; i < AT_ONCE; i++)
        calls[i] = begin_payment(world->api, text("order-%d", i), SEND);
    wait_until(writes_received(world) == AT_ONCE);
    expect(post_webhook(world, "{'id': 'evt_1'}"), 200, "{}");
    expect(send_payment(world, "quick", ""), 201, "{'result': 'succeeded'}");
    expect(get(world->api, "/v1/status"), 200, "{'operations.pending': %d}", AT_ONCE);
    replica_kill(world->replica);
    for (int i = 0; i < AT_ONCE; i++)
        finish_call(calls[i]);
}

Scenario(sent, nothing_is_sent_until_the_key_has_been_checked, .stopped = true)
{
    given(world->sim, "/sim/faults", "{'kind': '502_before', 'path': '/v1/account', 'count': -1}");
    replica_start(world->replica);
    const Reply *operation = send_payment(world, "order-1", "");
    expect(operation, 201, "{'state': 'pending', 'attempts': 0, 'next_action': 'wait'}");
    expect(post_webhook(world, "{'id': 'evt_1'}"), 200, "{}");
    cr_assert_eq(writes_received(world) + reads_of(world, "/v1/events"), 0);
    call(world->sim, "DELETE", "/sim/faults", NULL);
    await_operation(world, operation, "{'result': 'succeeded'}");

    given(world->sim, "/sim/keys", "{'key': 'sk_test_stranger', 'account': 'acct_other'}");
    const char *keys[][2] = {{"sk_test_stranger", "acct_other"},
                             {"sk_live_0123456789", "STRIPE_API_KEY"}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        world_set(world, "STRIPE_API_KEY", keys[i][0]);
        Outcome refused = run_closeout(world, "serve");
        expect_exit(refused, 2);
        expect_contains(refused.errors, keys[i][1]);
    }
}

Scenario(sent, bad_input_is_named_and_neither_sent_nor_recorded)
{
    g_autofree char *long_key = g_strnfill(256, 'k');
    const char *cases[][3] = {
        {"path", "/oauth/token", ""},
        {"path", "/v1/charges/../../x", ""},
        {"account", "/v1/charges", ", 'account': 'acct_1\\r\\nX-Injected: 1'"},
        {"stripe_version", "/v1/charges", ", 'stripe_version': '1\\nX: 1'"},
        {"idempotency_key", "/v1/charges", text(", 'idempotency_key': '%s'", long_key)},
        {"params", "/v1/charges", ", 'params': {'source': {'number': '4242424242424242'}}"},
        {"params", "/v1/charges", ", 'params': {'card[number]': '4242424242424242'}"},
        {"params", "/v1/charges", ", 'params': []"},
        {"retry_window", "/v1/charges", ", 'retry_window': 86400"},
        {"amount", "/v1/charges", ", 'amount': 5"},
        {"amount", "/v1/charges", ", 'params': {'amount': 1, 'amount': 2}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect(send_call(world, "r", cases[i][1], cases[i][2]), 400, "{'error.param': '%s'}",
               cases[i][0]);
    cr_assert_eq(writes_received(world), 0);
    expect_sql(world->database, "0", "SELECT count(*) FROM closeout.operations");
}
