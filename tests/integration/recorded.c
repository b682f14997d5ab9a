#include "support/payments.h"

#include <inttypes.h>

Scenario(recorded, a_clean_payment_is_closed_by_its_reply, .no_webhooks = true)
{
    const Reply *operation = record_payment(world, "order-1", "");
    expect(operation, 201,
           "{'state': 'pending', 'next_action': 'send', 'amount': 1200, 'currency': 'usd', "
           "'metadata.closeout_operation': '%s'}",
           at(operation, "id"));
    const Reply *answer = call_stripe_for(world, operation);
    for (int repeat = 0; repeat < 2; repeat++)
        expect(report_attempt(world, operation, answer), 200,
               "{'state': 'executed', 'result': 'succeeded', 'resolved_by': 'response', "
               "'next_action': 'none', 'attempts': 1, 'stripe_object.id': '%s'}",
               at(answer, "id"));
}

Scenario(recorded, a_500_is_closed_by_webhook_and_any_id_finds_it)
{
    given(world->sim, "/sim/webhooks", "{'mode': 'hold', 'concurrency': 1}");
    const Reply *operation = record_and_meet(world, "order-1", "", "'kind': '500_late'");
    expect(operation, 200, "{'state': 'unknown', 'next_action': 'resend'}");
    expect_contains(at(operation, "reason"), "Do not start again");
    expect(report_attempt(world, operation, call_stripe_for(world, operation)), 200,
           "{'state': 'unknown', 'next_action': 'wait', 'attempts': 2, 'replays': 1}");
    given(world->sim, "/sim/settings", "{'list_lag': 3600}");
    Pending *waiting = begin_call(world->api, "GET", path_of(operation, "?wait=50"), NULL);

    given(world->sim, "/sim/repairs", "{}");
    given(world->sim, "/sim/webhooks/release", "{}");
    expect(finish_call(waiting), 200, "{'state': 'executed', 'resolved_by': 'webhook'}");
    await_deliveries(world);
    const Reply *closed = await_operation(world, operation, "{'result': 'succeeded'}");
    const Reply *timeline = timeline_of(world, operation);
    expect(timeline, 200,
           "{'data.0.kind': 'recorded', 'data.1': {'kind': 'attempt', 'state': 'unknown', "
           "'detail.status': 500}, 'data.2.detail.replayed': true, 'data.-1.result': 'succeeded'}");
    expect_contains(timeline->body, text("https://dashboard.stripe.com/test/payments/%s",
                                         at(closed, "stripe_object.id")));

    const char *ids[] = {"order-1",
                         at(closed, "idempotency_key"),
                         at(closed, "stripe_object.id"),
                         at(closed, "evidence"),
                         at(timeline, "data.1.detail.request_id"),
                         at(get(world->sim, "/sim/objects?type=charge"), "data.0.id")};
    record_payment(world, "order-2", "");
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        expect(get(world->api, "/v1/operations?q=%s", ids[i]), 200, "{'data': [{'id': '%s'}]}",
               at(closed, "id"));
    expect(get(world->api, "/v1/findings"), 200, "{'data': []}");
}

Scenario(recorded, a_500_with_no_webhook_is_closed_by_relisting, .no_webhooks = true)
{
    const Reply *operation =
        record_and_meet(world, "order-1", "", "'kind': '500_after', 'events': false");
    expect(operation, 200, "{'state': 'unknown'}");
    cr_assert_leq(number_at(operation, "next_check"), world_now(world) + 2);
    await_operation(world, operation,
                    "{'state': 'executed', 'result': 'succeeded', 'resolved_by': 'object_list'}");
    cr_assert_eq(reads_of(world, "/v1/payment_intents"), 1);
}

Scenario(recorded, a_thousand_unknown_operations_share_their_reads, .no_webhooks = true)
{
    enum {
        COUNT = 1000,
        AT_ONCE = 50
    };
    for (int first = 0; first < COUNT; first += AT_ONCE) {
        Pending *calls[AT_ONCE];
        for (int i = 0; i < AT_ONCE; i++)
            calls[i] = begin_payment(world->api, text("order-%d", first + i),
                                     text(", 'id': 'op_%d'", first + i + 1));
        for (int i = 0; i < AT_ONCE; i++)
            expect(finish_call(calls[i]), 201, "{}");
    }
    for (int i = 1; i <= COUNT; i++) {
        given(world->sim, "/sim/objects",
              "{'type': 'payment_intent', 'fields': {'amount': 1200, 'metadata': "
              "{'closeout_operation': 'op_%d'}}}",
              i);
    }
    /* Silence puts them all in doubt at one moment, however slowly they were made. */
    advance_time(world, 91 * SECOND);
    eventually_sql(world->database, "1000",
                   "SELECT count(*) FROM closeout.operations WHERE state = 'executed'");
    expect_sql(
        world->database, "1000",
        "SELECT count(*) FROM closeout.timeline WHERE state = 'unknown' AND kind = 'silence'");
    cr_assert_lt(number_at(get(world->sim, "/sim/reads"), "total"), 30, "%s",
                 get(world->sim, "/sim/reads")->body);
}

Scenario(recorded, an_app_that_dies_before_it_reports_is_picked_up, .no_webhooks = true)
{
    const Reply *sent = record_payment(world, "order-1", "");
    const Reply *unsent = record_payment(world, "order-2", "");
    call_stripe_for(world, sent);
    advance_time(world, 91 * SECOND);
    await_operation(world, sent, "{'state': 'executed'}");
    await_operation(world, unsent, "{'state': 'unknown', 'next_action': 'resend'}");
}

Scenario(recorded, absent_keeps_its_evidence_and_a_late_repair_overturns_it)
{
    const Reply *operation = record_and_meet(world, "order-1", "", "'kind': '500_late'");
    advance_time(world, 24 * HOUR);
    expect(record_payment(world, "order-1", ""), 409,
           "{'error.code': 'operation_closed', 'error.operation': {'state': 'unknown', "
           "'next_action': 'wait'}}");
    advance_time(world, HOUR + MINUTE);
    const Reply *absent =
        await_operation(world, operation, "{'state': 'absent', 'next_action': 'decide'}");
    expect(get(world->api, "/v1/imports/%s", at(absent, "evidence")), 200,
           "{'purpose': 'settle', 'state': 'complete', 'windows': 2}");
    const Reply *timeline = timeline_of(world, operation);
    expect(timeline, 200,
           "{'data.-1': {'kind': 'scan', 'state': 'absent', 'detail': {'settling': true, "
           "'complete': true}}}");
    cr_assert_lt(number_at(timeline, "data.-1.detail.from"), number_at(absent, "created"));
    expect(record_payment(world, "order-1", text(", 'supersedes': '%s'", at(absent, "id"))), 409,
           "{'error.code': 'operation_unresolved'}");

    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, operation, "{'state': 'executed', 'next_action': 'decide'}");
    const Reply *findings =
        get(world->api, "/v1/findings?open=true&operation=%s", at(absent, "id"));
    expect(findings, 200, "{'data': [{'kind': 'late_effect'}]}");
    const char *decide = text("/v1/findings/%s/decisions", at(findings, "data.0.id"));
    expect(post(world->api, decide, "{'reason': 'Shipped it.'}"), 200,
           "{'open': false, 'decided_by': 'admin'}");
    expect(post(world->api, decide, "{'reason': 'Again.'}"), 409, "{}");
    expect(current(world, operation), 200, "{'next_action': 'none'}");
}

Scenario(recorded, a_search_with_a_gap_is_no_evidence, .no_webhooks = true)
{
    const Reply *operation = record_and_meet(world, "order-1", "", "'kind': '500_before'");
    given(world->sim, "/sim/faults", "{'kind': 'empty_page', 'path': '/v1/events', 'count': -1}");
    pass_settling_time(world);
    eventually_sql(
        world->database, "t",
        "SELECT bool_or(w.failures > 1) FROM closeout.import_windows w JOIN closeout.imports i "
        "ON i.id = w.import_id WHERE i.purpose = 'settle' AND i.pages > 0");
    expect(current(world, operation), 200, "{'state': 'unknown'}");
    call(world->sim, "DELETE", "/sim/faults", NULL);
    await_operation(world, operation, "{'state': 'absent'}");
}

Scenario(recorded, a_look_alike_gives_review_and_an_operator_links_it)
{
    const Reply *operation = record_payment(world, "order-1", "");
    const Reply *unstamped = post(world->stripe, "/v1/payment_intents", PAYMENT);
    const Reply *other_amount =
        given_recorded(world, "order-2", "/v1/payment_intents", "'amount': 77");
    pass_settling_time(world);
    await_operation(world, operation, "{'state': 'review', 'next_action': 'decide'}");
    await_operation(world, other_amount, "{'state': 'absent'}");

    const char *good = json("{'decision': 'executed', 'object': '%s', 'reason': 'Same buyer.'}",
                            at(unstamped, "id"));
    expect(post(world->api, path_of(operation, "/decisions"),
                "{'decision': 'executed', 'object': 'pi_none', 'reason': 'x'}"),
           400, "{'error.param': 'object'}");
    expect(
        post(world->api, path_of(operation, "/decisions"), "{'decision': 'absent', 'reason': ' '}"),
        400, "{'error.param': 'reason'}");
    expect(call(world->api, "POST", path_of(operation, "/decisions"), good), 200,
           "{'state': 'executed', 'result': 'succeeded', 'resolved_by': 'decision'}");
    expect(call(world->api, "POST", path_of(other_amount, "/decisions"), good), 400,
           "{'error.param': 'object'}");
    expect(timeline_of(world, operation), 200,
           "{'data.-1': {'kind': 'decision', 'detail': {'by': 'admin', 'reason': 'Same buyer.'}}}");
}

Scenario(recorded, a_list_that_the_key_may_not_read_gives_review_until_it_may, .no_webhooks = true)
{
    const Reply *operation = record_and_meet(world, "order-1", "", "'kind': '500_before'");
    given(world->sim, "/sim/keys",
          "{'key': '" TEST_STRIPE_KEY "', 'denied': ['/v1/payment_intents']}");
    pass_settling_time(world);
    await_operation(world, operation, "{'state': 'review'}");
    expect_contains(at(timeline_of(world, operation), "data.-1.detail.error"), "rak_");

    given(world->sim, "/sim/keys", "{'key': '" TEST_STRIPE_KEY "', 'denied': []}");
    expect(post(world->api, path_of(operation, "/recheck"), "{}"), 200, "{'state': 'unknown'}");
    await_operation(world, operation, "{'state': 'absent'}");
}

Scenario(recorded, a_repeated_report_does_not_undo_a_decision)
{
    const Reply *operation = record_payment(world, "order-1", "");
    next_write(world, "'kind': '500_before'");
    const Reply *answer = call_stripe_for(world, operation);
    report_attempt(world, operation, answer);
    given(world->api, path_of(operation, "/decisions"),
          "{'decision': 'absent', 'reason': 'Stripe confirmed it.'}");
    advance_time(world, MINUTE);
    expect(report_attempt(world, operation, answer), 200, "{'state': 'absent', 'attempts': 1}");
    expect(report_attempt(world, operation, call_stripe_for(world, operation)), 200,
           "{'state': 'unknown', 'attempts': 2}");
}

/* Waits for the callback that tells of this version. */
static const Reply *callback_for(Receiver *receiver, const Reply *operation)
{
    const char *pattern = json("{'data': {'id': '%s', 'version': %s}}", at(operation, "id"),
                               at(operation, "version"));
    unsigned index = 0;
    while (misfit(received(receiver, index), 200, pattern))
        index++;
    return received(receiver, index);
}

Scenario(recorded, a_decision_is_told_even_if_the_state_stays, .stopped = true)
{
    Receiver *receiver = world_receive_callbacks(world);
    replica_start(world->replica);
    const Reply *operation = record_and_meet(world, "order-1", "", "'kind': '500_before'");
    pass_settling_time(world);
    await_operation(world, operation, "{'state': 'absent', 'next_action': 'decide'}");
    const Reply *decided = given(world->api, path_of(operation, "/decisions"),
                                 "{'decision': 'absent', 'reason': 'Stripe confirmed it.'}");
    expect(callback_for(receiver, decided), 200, "{'data.next_action': 'none'}");
}

Scenario(recorded, a_replacement_is_halted_when_the_first_is_in_doubt_again, .stopped = true)
{
    Receiver *receiver = world_receive_callbacks(world);
    replica_start(world->replica);
    const Reply *first = record_payment(world, "order-1", "");
    given(world->api, path_of(first, "/attempts"),
          "{'status': 400, 'body': {'error': {'type': 'invalid_request_error'}}}");
    const Reply *second =
        record_payment(world, "order-1", text(", 'supersedes': '%s'", at(first, "id")));
    expect(second, 201, "{'next_action': 'send'}");

    expect(post(world->api, path_of(first, "/attempts"), "{'error': 'timeout'}"), 200,
           "{'state': 'unknown'}");
    const Reply *halted = current(world, second);
    expect(halted, 200, "{'state': 'pending', 'next_action': 'wait'}");
    expect(callback_for(receiver, halted), 200, "{'data.next_action': 'wait'}");
}

Scenario(recorded, a_closed_finding_stays_closed_when_its_cause_is_seen_again)
{
    const Reply *operation = record_payment(world, "order-1", "");
    pay_with_stamp(world, "first", at(operation, "id"));
    advance_time(world, MINUTE);
    const Reply *extra = pay_with_stamp(world, "second", at(operation, "id"));
    const Reply *findings = get(world->api, "/v1/findings?open=true");
    expect(findings, 200, "{'data': [{'kind': 'duplicate'}]}");
    given(world->api, text("/v1/findings/%s/decisions", at(findings, "data.0.id")),
          "{'reason': 'Refunded.'}");
    expect(report_attempt(world, operation, extra), 200, "{'next_action': 'none'}");
}

Scenario(recorded, only_a_duplicate_that_the_operator_has_not_seen_ends_a_release)
{
    const Reply *operation = record_payment(world, "order-1", "");
    pay_with_stamp(world, "first", at(operation, "id"));
    advance_time(world, MINUTE);
    const Reply *extra = pay_with_stamp(world, "second", at(operation, "id"));
    given(world->api, path_of(operation, "/decisions"),
          "{'decision': 'allow_replacement', 'reason': 'Both are refunded.', 'version': %s}",
          at(current(world, operation), "version"));
    report_attempt(world, operation, extra);
    const Reply *replacement =
        record_payment(world, "order-1", text(", 'supersedes': '%s'", at(operation, "id")));
    expect(replacement, 201, "{'next_action': 'send'}");

    pay_with_stamp(world, "third", at(operation, "id"));
    expect(current(world, replacement), 200, "{'state': 'pending', 'next_action': 'wait'}");
}

Scenario(recorded, evidence_that_came_before_the_record_is_matched)
{
    const Reply *by_key = post(with_header(world->stripe, "Idempotency-Key", "own-key"),
                               "/v1/payment_intents", PAYMENT);
    const Reply *by_stamp = call_stripe_for(
        world,
        parsed(json("{'idempotency_key': 'other', 'metadata': {'closeout_operation': 'op_own'}}")));
    await_deliveries(world);
    expect(get(world->api, "/v1/findings?open=true"), 200,
           "{'data': [{'kind': 'orphan', 'operation': 'op_own'}]}");

    expect(record_payment(world, "order-1",
                          text(", 'idempotency_key': 'own-key', 'first_sent_at': %" PRId64,
                               world_now(world) - 60)),
           201, "{'result': 'succeeded', 'stripe_object.id': '%s'}", at(by_key, "id"));
    expect(record_payment(world, "order-2", ", 'id': 'op_own'"), 201,
           "{'result': 'succeeded', 'next_action': 'none', 'stripe_object.id': '%s'}",
           at(by_stamp, "id"));
    expect(get(world->api, "/v1/findings?open=true"), 200, "{'data': []}");
}

Scenario(recorded, evidence_in_a_transaction_beside_the_record_is_matched, .proxied = true)
{
    /* Whatever the server's default, a statement must see what an earlier one waited for. */
    sql(world->database, "ALTER DATABASE %s SET default_transaction_isolation = 'repeatable read'",
        world->database->name);
    replica_restart(world->replica);
    proxy_trap(world->proxy, (Trap){.mishap = HOLD_COMMIT, .after = "op_racing"});
    given(world->sim, "/sim/objects",
          "{'type': 'payment_intent', 'event': 'payment_intent.succeeded', "
          "'fields': {'amount': 1200, 'metadata': {'closeout_operation': 'op_racing'}}}");
    wait_until(proxy_hits(world->proxy) == 1);
    Pending *record = begin_payment(world->api, "order-1", ", 'id': 'op_racing'");
    eventually_sql(world->database, "1",
                   "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND "
                   "wait_event = 'advisory'");
    proxy_release(world->proxy);
    expect(finish_call(record), 201, "{'state': 'executed'}");
}

Scenario(recorded, an_old_reply_does_not_hide_what_happened_to_its_object_since)
{
    const Reply *operation = given_recorded(world, "r", "/v1/refunds", "");
    const Reply *refund =
        given(world->sim, "/sim/objects", "{'type': 'refund', 'fields': {'status': 'succeeded'}}");
    given(world->sim, text("/sim/objects/%s", at(refund, "id")),
          "{'fields': {'status': 'failed'}, 'event': 'refund.failed'}");
    await_deliveries(world);
    expect(report_attempt(world, operation, refund), 200,
           "{'state': 'executed', 'result': 'failed'}");
    expect(get(world->api, "/v1/objects/%s", at(refund, "id")), 200, "{'data.status': 'failed'}");
}

Scenario(recorded, lists_filter_and_page)
{
    for (int i = 0; i < 3; i++)
        record_payment(world, text("order-%d", i), "");
    record_and_meet(world, "order-3", "", "'kind': '502_before'");
    const Reply *first = get(world->api, "/v1/operations?state=pending&limit=2");
    expect(first, 200,
           "{'has_more': true, 'data': [{'reference': 'order-2'}, {'reference': 'order-1'}]}");
    expect(
        get(world->api, "/v1/operations?state=pending&starting_after=%s", at(first, "data.1.id")),
        200, "{'has_more': false, 'data': [{'reference': 'order-0'}]}");
    expect(get(world->api, "/v1/operations?reference=order-3"), 200,
           "{'data': [{'state': 'unknown'}]}");
    expect(get(world->api, "/v1/operations?created[gt]=%" PRId64, world_now(world)), 200,
           "{'data': []}");
    expect(get(world->api, "/v1/operations?created[lte]=%" PRId64, world_now(world)), 200,
           "{'data.#': 4}");
    expect(get(world->api, "/v1/operations?state=lost"), 400, "{'error.param': 'state'}");
    expect(get(world->api, "/v1/operations?starting_after=op_none"), 400,
           "{'error.param': 'starting_after'}");
    expect(get(world->api, "/v1/operations/op_none"), 404, "{'error.code': 'not_found'}");
}

Scenario(recorded, a_delete_of_what_never_existed_is_not_a_success)
{
    const Reply *operation =
        given(world->api, "/v1/operations",
              "{'reference': 'r', 'method': 'DELETE', 'path': '/v1/customers/cus_typo'}");
    report_attempt(world, operation, call(world->stripe, "DELETE", "/v1/customers/cus_typo", NULL));
    wait_until(reads_of(world, "/v1/customers/cus_typo") > 0);
    pass_settling_time(world);
    await_operation(world, operation, "{'state': 'review'}");
}

Scenario(recorded, a_connected_accounts_own_event_closes_its_creation)
{
    const Reply *operation = given_recorded(world, "r", "/v1/accounts", "");
    post_webhook(world,
                 "{'id': 'evt_1', 'account': 'acct_new', 'data': {'object': {'id': 'acct_new', "
                 "'object': 'account', 'metadata': %s}}}",
                 at(operation, "metadata"));
    expect(current(world, operation), 200, "{'state': 'executed', 'next_action': 'none'}");
}
