/* Actions and updates, which carry no stamp, and the findings that Stripe's own doings must not
 * raise. */
#include "support/payments.h"

#define INTENTS "/v1/payment_intents"
#define SHOWN "{'result': 'succeeded', 'resolved_by': 'object_list'}"

static const char *given_intent(World *world, const char *more)
{
    return text(
        INTENTS "/%s",
        at(given(world->stripe, INTENTS,
                 "{'amount': 5000, 'currency': 'eur', 'payment_method': 'pm_card_visa'%s}", more),
           "id"));
}

static const char *given_hold(World *world)
{
    return given_intent(world, ", 'confirm': true, 'capture_method': 'manual'");
}

static const char *given_draft(World *world)
{
    const char *customer = at(given(world->stripe, "/v1/customers", "{}"), "id");
    given(world->stripe, "/v1/invoiceitems",
          "{'customer': '%s', 'amount': 5000, 'currency': 'eur'}", customer);
    return text(
        "/v1/invoices/%s",
        at(given(world->stripe, "/v1/invoices",
                 "{'customer': '%s', 'pending_invoice_items_behavior': 'include'}", customer),
           "id"));
}

static const char *given_open_invoice(World *world)
{
    const char *invoice = given_draft(world);
    given(world->stripe, text("%s/finalize", invoice), "{}");
    return invoice;
}

static const Reply *meet(World *world, const char *fault, const char *path, const char *params)
{
    static int count;
    await_deliveries(world);
    next_write(world, "'kind': '%s', 'event_key': false", fault);
    return given_sent(world, text("action-%d", ++count), path, params);
}

/* Gives one operation of each kind, each on an object of its own. */
static GPtrArray *each_action_meets(World *world, const char *fault)
{
    const char *card = "'payment_method': 'pm_card_visa'";
    const char *calls[][2] = {
        {text("%s/capture", given_hold(world)), ""},
        {text("%s/capture", given_hold(world)),
         "'amount_to_capture': 1000, 'final_capture': false"},
        {text("%s/increment_authorization", given_hold(world)), "'amount': 6000"},
        {text("%s/cancel", given_hold(world)), ""},
        {text("%s/confirm", given_intent(world, "")), card},
        {given_intent(world, ""), "'amount': 7000"},
        {text("%s/finalize", given_draft(world)), ""},
        {text("%s/pay", given_open_invoice(world)), card},
        {text("%s/void", given_open_invoice(world)), ""},
    };
    GPtrArray *operations = keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
        g_ptr_array_add(operations, (Reply *)meet(world, fault, calls[i][0], calls[i][1]));
    return operations;
}

Scenario(actions, one_that_ran_is_shown_by_its_target)
{
    const GPtrArray *operations = each_action_meets(world, "500_after");
    EACH (const Reply, operation, operations)
        expect_contains(at(await_operation(world, operation, SHOWN), "reason"), "the state of");
    expect(operations->pdata[0], 201, "{'amount': 5000, 'currency': 'eur'}");
    expect_no_findings(world);
}

Scenario(actions, one_that_did_not_run_is_absent_after_the_settling_time)
{
    const GPtrArray *operations = each_action_meets(world, "500_before");
    pass_settling_time(world);
    EACH (const Reply, operation, operations)
        await_operation(world, operation, "{'state': 'absent'}");
    /* A second final capture would be refused, and a second partial one would not. */
    expect(current(world, operations->pdata[0]), 200, "{'next_action': 'none'}");
    expect(current(world, operations->pdata[1]), 200, "{'next_action': 'decide'}");
}

Scenario(actions, a_late_repair_overturns_absent_and_a_capture_by_hand_does_not)
{
    const char *holds[] = {given_hold(world), given_hold(world)};
    const Reply *repaired = meet(world, "500_late", text("%s/capture", holds[0]), "");
    const Reply *by_hand = meet(world, "500_before", text("%s/capture", holds[1]), "");
    pass_settling_time(world);
    await_operation(world, repaired, "{'state': 'absent'}");
    await_operation(world, by_hand, "{'state': 'absent'}");

    given(with_header(world->stripe, "Idempotency-Key", "staff"), text("%s/capture", holds[1]),
          "{}");
    await_deliveries(world);
    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, repaired, SHOWN);
    expect(current(world, by_hand), 200, "{'state': 'absent'}");
    expect(get(world->api, "/v1/findings"), 200,
           "{'data': [{'kind': 'late_effect', 'operation': '%s'}]}", at(repaired, "id"));
}

Scenario(actions, a_confirm_that_stripe_repairs_is_absent_no_longer)
{
    const Reply *confirm = meet(world, "500_late", text("%s/confirm", given_intent(world, "")),
                                "'payment_method': 'pm_card_visa'");
    pass_settling_time(world);
    await_operation(world, confirm, "{'state': 'absent'}");
    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, confirm, SHOWN);
    expect(get(world->api, "/v1/findings"), 200,
           "{'data': [{'kind': 'late_effect', 'operation': '%s'}]}", at(confirm, "id"));
    expect_payments(world, 1);
}

Scenario(actions, a_partial_capture_that_another_could_explain_goes_to_review)
{
    const char *capture = text("%s/capture", given_hold(world));
    const char *part = "'amount_to_capture': 1000, 'final_capture': false";
    const Reply *operation = meet(world, "500_before", capture, part);
    given(with_header(world->stripe, "Idempotency-Key", "staff"), capture, "{%s}", part);
    await_deliveries(world);
    pass_settling_time(world);
    await_operation(world, operation, "{'state': 'review', 'next_action': 'decide'}");
}

Scenario(actions, a_capture_in_doubt_is_replaced_at_once, .gateway = true)
{
    const char *capture = text("%s/capture", given_hold(world));
    const Reply *first = meet(world, "500_before", capture, "");
    expect(send_call(world, at(first, "reference"), capture,
                     text(", 'supersedes': '%s'", at(first, "id"))),
           201, "{'result': 'succeeded'}");
    pass_settling_time(world);
    await_operation(world, first, "{'state': 'absent', 'next_action': 'none'}");
    expect_no_findings(world);

    /* An app's own retry under a fresh key is as safe. */
    capture = text("%s/capture", given_hold(world));
    next_write(world, "'kind': '500_before'");
    expect(post(world->gateway, capture, "{}"), 500, "{}");
    expect(post(world->gateway, capture, "{}"), 200, "{'status': 'succeeded'}");
}

Scenario(actions, a_target_that_cannot_be_read_goes_to_review, .no_webhooks = true)
{
    const Reply *operation = meet(world, "500_before", INTENTS "/pi_unknown/capture", "");
    expect(get(world->api, "/v1/status"), 200, "{'at_risk': [], 'unpriced': 1}");
    pass_settling_time(world);
    expect_contains(at(await_operation(world, operation, "{'state': 'review'}"), "reason"),
                    "refused to show");
}

Scenario(actions, a_full_refund_is_priced_by_reading_its_payment, .no_webhooks = true)
{
    const char *payment = strrchr(given_intent(world, ", 'confirm': true"), '/') + 1;
    await_operation(
        world, meet(world, "500_before", "/v1/refunds", text("'payment_intent': '%s'", payment)),
        "{'state': 'unknown', 'amount': 5000, 'currency': 'eur'}");
}

Scenario(actions, a_subscription_item_is_settled_by_its_subscriptions_event)
{
    const Reply *subscription = given(world->stripe, "/v1/subscriptions",
                                      "{'customer': 'cus_1', 'items': [{'price': 'price_1'}]}");
    next_write(world, "'kind': '500_after'");
    await_operation(
        world,
        given_sent(world, "seats",
                   text("/v1/subscription_items/%s", at(subscription, "items.data.0.id")),
                   "'quantity': 3"),
        "{'result': 'succeeded', 'resolved_by': 'webhook'}");
}

Scenario(actions, a_bank_debit_is_followed_to_its_end, .stopped = true)
{
    Receiver *receiver = world_receive_callbacks(world);
    replica_start(world->replica);
    const char *endings[][2] = {{"succeed", "succeeded"}, {"fail", "failed"}};
    for (unsigned i = 0; i < G_N_ELEMENTS(endings); i++) {
        const char *invoice = given_open_invoice(world);
        const Reply *pay = given_sent(world, endings[i][0], text("%s/pay", invoice),
                                      "'payment_method': 'pm_usBankAccount_processing'");
        expect(pay, 201, "{'result': 'processing', 'amount': 5000}");
        received(receiver, 2 * i);
        advance_time(world, 4 * DAY);
        given(world->sim, text("/sim/objects/%s/%s", at(pay, "stripe_object.id"), endings[i][0]),
              "{}");
        expect(received(receiver, 2 * i + 1), 200, "{'data': {'id': '%s', 'result': '%s'}}",
               at(pay, "id"), endings[i][1]);
    }
}

Scenario(actions, a_bank_debit_that_met_a_500_is_not_replaced_while_it_clears)
{
    const char *invoice = given_open_invoice(world);
    const char *pay = text("%s/pay", invoice);
    given_sent(world, "by-card", pay, "'payment_method': 'pm_card_chargeDeclined'");
    advance_time(world, MINUTE);
    const Reply *debit =
        meet(world, "500_after", pay, "'payment_method': 'pm_usBankAccount_processing'");
    await_deliveries(world);
    pass_settling_time(world);
    await_operation(world, debit, "{'state': 'review'}");
    expect(
        send_payment(world, at(debit, "reference"), text(", 'supersedes': '%s'", at(debit, "id"))),
        409, "{'error.code': 'operation_unresolved'}");

    given(world->sim, text("/sim/objects%s/succeed", strrchr(invoice, '/')), "{}");
    await_operation(world, debit, "{'result': 'succeeded'}");
}

Scenario(actions, a_confirm_is_not_failed_by_the_decline_before_it)
{
    const char *confirm = text("%s/confirm", given_intent(world, ""));
    given(world->sim, "/sim/webhooks", "{'mode': 'hold'}");
    expect(post(with_header(world->stripe, "Idempotency-Key", "earlier"), confirm,
                "{'payment_method': 'pm_card_chargeDeclined'}"),
           402, "{}");
    const Reply *debit =
        given_sent(world, "order-1", confirm, "'payment_method': 'pm_usBankAccount_processing'");
    given(world->sim, "/sim/webhooks/release", "{'order': 'reversed'}");
    given(world->sim, "/sim/webhooks", "{'mode': 'deliver'}");
    await_deliveries(world);
    expect(current(world, debit), 200, "{'result': 'processing', 'version': 1}");
    given(world->sim, text("/sim/objects/%s/succeed", at(debit, "stripe_object.id")), "{}");
    await_operation(world, debit, "{'result': 'succeeded'}");
}

#define DECLINED_CARD "'payment_method': 'pm_card_chargeDeclined'"

/* Makes a payment that is declined, and gives the path that confirms it again. */
static const char *given_declined_payment(World *world)
{
    const Reply *payment = given_sent(world, "order-1", INTENTS, PAYMENT_FIELDS ", " DECLINED_CARD);
    expect(payment, 201, "{'state': 'executed', 'result': 'failed'}");
    await_deliveries(world);
    return text(INTENTS "/%s/confirm", at(payment, "stripe_object.id"));
}

/* The stored intent is put back as a late webhook would have left it. */
static void expect_absent_beside_stale_copy(World *world, const char *confirm, const char *charge)
{
    await_deliveries(world);
    given(world->sim, "/sim/webhooks", "{'mode': 'drop'}");
    sql(world->database,
        "UPDATE closeout.objects SET data = data || '{\"latest_charge\": %s}' "
        "WHERE type = 'payment_intent'",
        charge);
    const Reply *lost = meet(world, "500_before", confirm, "'payment_method': 'pm_card_visa'");
    pass_settling_time(world);
    await_operation(world, lost, "{'at_risk': false}");
    expect(current(world, lost), 200, "{'state': 'absent'}");
}

Scenario(actions, a_decline_that_the_stored_intent_lacked_is_not_the_next_confirms)
{
    expect_absent_beside_stale_copy(world, given_declined_payment(world), "null");
}

Scenario(actions, a_second_decline_that_the_stored_intent_lacked_is_not_the_third_tries)
{
    const char *confirm = given_declined_payment(world);
    const char *first_charge =
        sql(world->database,
            "SELECT data -> 'latest_charge' FROM closeout.objects WHERE type = 'payment_intent'");
    expect(given_sent(world, "second-card", confirm, DECLINED_CARD), 201, "{'result': 'failed'}");
    expect_absent_beside_stale_copy(world, confirm, first_charge);
}

Scenario(actions, a_new_decline_after_a_known_one_is_the_confirms_own)
{
    const Reply *second = meet(world, "500_after", given_declined_payment(world), DECLINED_CARD);
    pass_settling_time(world);
    await_operation(world, second, "{'state': 'executed', 'result': 'failed'}");
}

Scenario(actions, a_decline_in_the_browser_whose_webhook_is_late_is_not_the_confirms)
{
    const char *confirm = text("%s/confirm", given_intent(world, ""));
    expect(post(world->stripe, confirm, "{" DECLINED_CARD "}"), 402, "{}");
    advance_time(world, 10 * SECOND);
    expect_absent_beside_stale_copy(world, confirm, "null");
}

Scenario(actions, a_third_decline_some_seconds_after_the_others_is_the_confirms_own)
{
    const char *confirm = given_declined_payment(world);
    expect(given_sent(world, "second-card", confirm, DECLINED_CARD), 201, "{'result': 'failed'}");
    advance_time(world, 10 * SECOND);
    /* A new card makes the first operation's result change again, which is no new try. */
    g_autofree char *intent = g_path_get_dirname(confirm);
    given(world->stripe, intent, "{" DECLINED_CARD "}");
    const Reply *third = meet(world, "500_after", confirm, DECLINED_CARD);
    pass_settling_time(world);
    await_operation(world, third, "{'state': 'executed', 'result': 'failed'}");
    cr_assert_str_eq(sql(world->database, "SELECT jsonb_typeof(data -> 'latest_charge') "
                                          "FROM closeout.objects WHERE type = 'payment_intent'"),
                     "string");
}

Scenario(actions, anothers_decline_neither_settles_a_confirm_nor_hides_its_repair)
{
    const char *confirm = text("%s/confirm", given_intent(world, ""));
    const Reply *late = meet(world, "500_late", confirm, "'payment_method': 'pm_card_visa'");
    pass_settling_time(world);
    await_operation(world, late, "{'state': 'absent'}");
    expect(post(with_header(world->stripe, "Idempotency-Key", "browser"), confirm,
                "{" DECLINED_CARD "}"),
           402, "{}");
    await_deliveries(world);
    eventually_sql(world->database, "0", "SELECT count(*) FROM closeout.fetches");
    expect(current(world, late), 200, "{'state': 'absent'}");

    given(world->sim, "/sim/repairs", "{}");
    await_operation(world, late, SHOWN);
}

Scenario(actions, a_refusals_own_events_raise_no_finding)
{
    given(world->sim, "/sim/webhooks", "{'mode': 'hold'}");
    const Reply *pay = given_sent(world, "invoice-1", text("%s/pay", given_open_invoice(world)),
                                  "'payment_method': 'pm_card_chargeDeclined'");
    expect(pay, 201, "{'state': 'refused', 'response_status': 402}");
    const Reply *create = given_sent(world, "order-1", INTENTS,
                                     PAYMENT_FIELDS ", 'payment_method': 'pm_card_unusable'");
    expect(create, 201, "{'result': 'failed', 'response_status': 400, 'stripe_object.id': '%s'}",
           at(create, "response.error.payment_intent.id"));

    given(world->sim, "/sim/webhooks/release", "{}");
    expect_no_findings(world);
    expect(current(world, pay), 200, "{'result': 'failed'}");
    expect(current(world, create), 200, "{'result': 'failed'}");
}

Scenario(actions, a_persons_events_come_from_its_account)
{
    const char *account = at(given(world->stripe, "/v1/accounts", "{}"), "id");
    next_write(world, "'kind': '500_after'");
    await_operation(world, given_sent(world, "owner", text("/v1/accounts/%s/persons", account), ""),
                    "{'result': 'succeeded', 'resolved_by': 'webhook'}");
    expect_no_findings(world);
}

Scenario(actions, another_installations_stamps_are_no_orphans)
{
    Replica *staging = &world->replicas[1];
    world_set(world, "CLOSEOUT_DATABASE_URL", database_new()->url);
    replica_start(staging);
    given(world->sim, "/sim/webhooks", "{'urls': ['%s/webhooks/stripe']}", world->webhook->url);
    const Reply *theirs = finish_call(begin_payment(&staging->api, "order-1", ", 'send': true"));
    eventually(world->api, text("/v1/objects/%s", at(theirs, "stripe_object.id")), "{}");
    expect(send_payment(world, "order-1", ""), 201, "{'result': 'succeeded'}");
    expect_payments(world, 2);
    expect_no_findings(world);
}
