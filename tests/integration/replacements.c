/* A replacement must never stand beside a payment that can still go through. */
#include "support/payments.h"

#define INTENTS "/v1/payment_intents"
#define UNRESOLVED "{'error.code': 'operation_unresolved'}"
#define CHANGED "{'error.code': 'operation_changed'}"

static const Reply *given_decline(World *world, const char *reference)
{
    const Reply *first = send_call(world, reference, INTENTS, ", 'params': " DECLINED_PAYMENT);
    expect(first, 201, "{'result': 'failed'}");
    return first;
}

static const Reply *replace(World *world, const Reply *first)
{
    return send_payment(world, at(first, "reference"),
                        text(", 'supersedes': '%s'", at(first, "id")));
}

static const char *on_intent(const Reply *operation, const char *action)
{
    return text(INTENTS "/%s/%s", at(operation, "stripe_object.id"), action);
}

static const Reply *step(World *world, const Reply *operation, const char *name)
{
    return given(world->sim, text("/sim/objects/%s/%s", at(operation, "stripe_object.id"), name),
                 "{}");
}

Scenario(replacements, a_decline_that_nobody_can_pay_is_replaced_at_once)
{
    expect(replace(world, given_decline(world, "order-1")), 201, "{'result': 'succeeded'}");
    expect_no_findings(world);
}

Scenario(replacements, a_decline_waits_for_a_confirm_of_it_that_is_in_doubt)
{
    const Reply *first = given_decline(world, "order-1");
    next_write(world, "'kind': '500_late'");
    const Reply *confirm = given_sent(world, "order-1/retry", on_intent(first, "confirm"),
                                      "'payment_method': 'pm_card_visa'");
    const Reply *refusal = replace(world, first);
    expect(refusal, 409, UNRESOLVED);
    expect_contains(at(refusal, "error.message"), at(confirm, "id"));

    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, confirm, "{'result': 'succeeded'}");
    expect(replace(world, first), 409, UNRESOLVED);
    expect_payments(world, 1);
}

Scenario(replacements, one_decline_does_not_answer_for_two_confirms_in_doubt)
{
    const Reply *first = given_decline(world, "order-1");
    const char *confirm = on_intent(first, "confirm");
    await_deliveries(world);
    given(world->sim, "/sim/webhooks", "{'mode': 'hold'}");
    next_write(world, "'kind': '500_late'");
    const Reply *late = given_sent(world, "late", confirm, "'payment_method': 'pm_card_visa'");
    next_write(world, "'kind': '500_after', 'event_key': false");
    given_sent(world, "declined", confirm, "'payment_method': 'pm_card_chargeDeclined'");
    given(world->sim, "/sim/webhooks", "{'mode': 'deliver'}");
    given(world->sim, "/sim/webhooks/release", "{}");
    pass_settling_time(world);
    /* Whichever is judged last may be given the decline. Neither verdict rules out a repair. */
    await_operation(world, late, "{'at_risk': false}");
    expect(replace(world, first), 409, UNRESOLVED);

    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, first, "{'result': 'succeeded'}");
    await_operation(world, late, "{'result': 'succeeded'}");
    expect_payments(world, 1);
}

Scenario(replacements, a_decline_is_read_before_it_is_replaced, .no_webhooks = true)
{
    const Reply *first = given_decline(world, "order-1");
    step(world, first, "pay");
    expect(replace(world, first), 409,
           "{'error': {'code': 'operation_unresolved', 'operation.result': 'succeeded'}}");
    expect_payments(world, 1);
}

Scenario(replacements, nothing_is_sent_while_the_decline_cannot_be_read, .no_webhooks = true)
{
    const Reply *first = given_decline(world, "order-1");
    given(world->sim, "/sim/faults",
          "{'kind': '502_before', 'method': 'GET', 'path': '" INTENTS "/'}");
    expect(replace(world, first), 503, "{}");
    expect_payments(world, 0);
    expect(replace(world, first), 201, "{'result': 'succeeded'}");
}

Scenario(replacements, an_intent_that_a_browser_can_pay_is_canceled_first)
{
    const Reply *first = given_sent(world, "order-1", INTENTS, "'amount': 1200, 'currency': 'usd'");
    expect(first, 201, "{'moves_money': false}");
    expect(post(world->stripe, on_intent(first, "confirm"),
                "{'payment_method': 'pm_card_chargeDeclined'}"),
           402, "{}");
    await_operation(world, first, "{'result': 'failed'}");
    const Reply *refusal = replace(world, first);
    expect(refusal, 409, UNRESOLVED);
    expect_contains(at(refusal, "error.message"), "Confirm that intent again, or cancel it first.");

    given(world->stripe, on_intent(first, "cancel"), "{}");
    expect(replace(world, first), 201, "{'result': 'succeeded'}");
}

Scenario(replacements, confirming_the_same_intent_is_one_payment)
{
    const Reply *first = given_decline(world, "order-1");
    expect(send_call(world, "order-1", on_intent(first, "confirm"),
                     text(", 'supersedes': '%s', 'params': {'payment_method': 'pm_card_visa'}",
                          at(first, "id"))),
           201, "{'result': 'succeeded', 'amount': 1200, 'currency': 'usd'}");
    await_operation(world, first, "{'result': 'succeeded'}");
    expect_no_findings(world);
}

Scenario(replacements, a_cancel_in_the_same_reference_makes_way_for_a_new_intent)
{
    const Reply *first = given_decline(world, "order-1");
    const Reply *cancel = send_call(world, "order-1", on_intent(first, "cancel"),
                                    text(", 'supersedes': '%s'", at(first, "id")));
    expect(cancel, 201, "{'result': 'succeeded'}");
    expect(replace(world, cancel), 201, "{'result': 'succeeded'}");
    expect_payments(world, 1);
    expect_no_findings(world);
}

Scenario(replacements, a_replaced_intent_is_not_confirmed_beside_its_replacement)
{
    const Reply *first = given_decline(world, "order-1");
    const Reply *second = replace(world, first);
    expect(send_call(world, "order-1/retry", on_intent(first, "confirm"),
                     ", 'params': {'payment_method': 'pm_card_visa'}"),
           409, "{'error': {'code': 'operation_unresolved', 'operation.id': '%s'}}",
           at(second, "id"));
    expect_payments(world, 1);
}

Scenario(replacements, an_uncollectible_invoice_is_voided_first)
{
    const char *customer = at(given(world->stripe, "/v1/customers", "{}"), "id");
    given(world->stripe, "/v1/invoiceitems",
          "{'customer': '%s', 'amount': 1200, 'currency': 'usd'}", customer);
    const Reply *first =
        given_sent(world, "order-1", "/v1/invoices",
                   text("'customer': '%s', 'pending_invoice_items_behavior': 'include'", customer));
    const char *invoice = text("/v1/invoices/%s", at(first, "stripe_object.id"));
    given(world->stripe, text("%s/finalize", invoice), "{}");
    given(world->stripe, text("%s/mark_uncollectible", invoice), "{}");
    await_operation(world, first, "{'result': 'failed'}");
    expect(replace(world, first), 409, UNRESOLVED);
    given(world->stripe, text("%s/void", invoice), "{}");
    expect(replace(world, first), 201, "{'result': 'succeeded'}");
}

Scenario(replacements, an_expired_session_follows_its_recovered_copy)
{
    const Reply *first = given_sent(
        world, "order-1", "/v1/checkout/sessions",
        "'mode': 'payment', 'success_url': 'https://shop.example/', 'line_items': [{'price': "
        "'price_1', 'quantity': 1}], 'after_expiration': {'recovery': {'enabled': true}}");
    step(world, first, "expire");
    await_operation(world, first, "{'result': 'failed'}");
    expect(replace(world, first), 409, UNRESOLVED);

    const Reply *copy = step(world, first, "recover");
    await_operation(world, first, "{'result': 'succeeded', 'stripe_object.id': '%s'}",
                    at(copy, "id"));
    expect_no_findings(world);
}

Scenario(replacements, a_refund_made_by_hand_stops_the_replacement_of_one_in_doubt)
{
    const char *payment = at(given_payment(world, "order-1", 5000, "usd"), "stripe_object.id");
    const char *another = at(given_payment(world, "order-2", 5000, "usd"), "stripe_object.id");
    const Reply *refunds[2];
    for (int i = 0; i < 2; i++) {
        next_write(world, "'kind': '500_before'");
        refunds[i] =
            given_sent(world, text("refund-%d", i), "/v1/refunds",
                       text("'payment_intent': '%s', 'amount': 1500", i ? another : payment));
    }
    expect(refunds[0], 201, "{'state': 'unknown', 'amount': 1500, 'currency': 'usd'}");
    const char *by_hand =
        at(given(world->stripe, "/v1/refunds", "{'payment_intent': '%s', 'amount': 1500}", payment),
           "id");
    pass_settling_time(world);

    expect_contains(at(await_operation(world, refunds[0], "{'state': 'review'}"), "reason"),
                    by_hand);
    expect(timeline_of(world, refunds[0]), 200, "{'data.-1.detail.look_alikes': ['%s']}", by_hand);
    await_operation(world, refunds[1], "{'state': 'absent'}");
}

Scenario(replacements, a_decision_is_about_the_version_that_its_author_saw)
{
    const char *id = unknown_payment(world, "order-1", 1200, "usd");
    const char *decisions = text("/v1/operations/%s/decisions", id);
    const char *seen = at(get(world->api, "/v1/operations/%s", id), "version");
    const char *intent = at(given(world->stripe, INTENTS, PAYMENT), "id");
    const Reply *linked =
        given(world->api, decisions,
              "{'decision': 'executed', 'object': '%s', 'reason': 'Found it.', 'version': %s}",
              intent, seen);

    expect(
        post(world->api, decisions, "{'decision': 'absent', 'reason': 'No.', 'version': %s}", seen),
        409, CHANGED);
    expect(post(world->api, decisions, "{'decision': 'absent', 'reason': 'No.'}"), 409, CHANGED);
    expect(post(world->api, decisions, "{'decision': 'allow_replacement', 'reason': 'Again.'}"),
           409, CHANGED);
    expect(post(world->api, decisions,
                "{'decision': 'absent', 'reason': 'Wrong one.', 'version': %s}",
                at(linked, "version")),
           200, "{'state': 'absent'}");
}

Scenario(replacements, a_decision_from_before_the_buyer_paid_is_refused)
{
    const char *intent =
        at(given(world->stripe, INTENTS, "{'amount': 1200, 'currency': 'usd'}"), "id");
    const Reply *confirm = given_sent(world, "order-1", text(INTENTS "/%s/confirm", intent),
                                      "'payment_method': 'pm_card_chargeDeclined'");
    await_deliveries(world);
    const char *seen = at(current(world, confirm), "version");
    step(world, confirm, "pay");
    await_deliveries(world);

    expect(post(world->api, path_of(confirm, "/decisions"),
                "{'decision': 'allow_replacement', 'reason': 'Declined.', 'version': %s}", seen),
           409, CHANGED);
    expect(replace(world, confirm), 409, UNRESOLVED);
    expect_payments(world, 1);
}

Scenario(replacements, an_intent_paid_in_the_browser_is_not_released_unseen)
{
    const Reply *first = given_sent(world, "order-1", INTENTS, "'amount': 1200, 'currency': 'usd'");
    step(world, first, "pay");
    await_operation(world, first, "{'result': 'succeeded'}");
    expect(post(world->api, path_of(first, "/decisions"),
                "{'decision': 'allow_replacement', 'reason': 'Abandoned.'}"),
           409, CHANGED);
    expect(replace(world, first), 409, UNRESOLVED);
    expect_payments(world, 1);
}

Scenario(replacements, what_never_ran_or_moves_no_money_needs_no_decision)
{
    given(world->sim, "/sim/faults", "{'kind': '429', 'method': 'POST', 'count': -1}");
    const Reply *limited = send_payment(world, "order-1", "");
    const Reply *second = NULL;
    /* It cannot be replaced during one of its own resends. */
    wait_until((second = replace(world, limited))->status == 201);
    expect(current(world, limited), 200, "{'state': 'absent', 'next_action': 'none'}");
    must_succeed(call(world->sim, "DELETE", "/sim/faults", NULL));
    await_operation(world, second, "{'result': 'succeeded'}");
    expect_payments(world, 1);

    next_write(world, "'kind': '500_late'");
    const Reply *customer = given_sent(world, "buyer-1", "/v1/customers", "'name': 'First'");
    expect(send_call(world, "buyer-1", "/v1/customers",
                     text(", 'supersedes': '%s'", at(customer, "id"))),
           201, "{'result': 'succeeded'}");
    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, customer, "{'state': 'executed', 'next_action': 'none'}");
    expect_no_findings(world);
}
