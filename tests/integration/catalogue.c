#include "support/payments.h"

Scenario(catalogue, a_refund_under_its_charge_is_a_create)
{
    const Reply *charge =
        given(world->stripe, "/v1/charges",
              "{'amount': 900, 'currency': 'usd', 'source': 'pm_card_pendingRefund'}");
    const Reply *refund =
        given_sent(world, "refund-1", text("/v1/charges/%s/refunds", at(charge, "id")), "");
    expect(refund, 201, "{'result': 'processing', 'response.metadata.closeout_operation': '%s'}",
           at(refund, "id"));
    given(world->sim, text("/sim/objects/%s/fail", at(refund, "response.id")), "{}");
    await_operation(world, refund, "{'result': 'failed', 'amount': 900}");
}

Scenario(catalogue, a_treasury_payment_that_met_a_500_is_found_and_followed)
{
    next_write(world, "'kind': '500_after'");
    const Reply *sent =
        given_sent(world, "rent", "/v1/treasury/outbound_payments",
                   "'amount': 5000, 'currency': 'usd', 'financial_account': 'fa_1'");
    const Reply *found = await_operation(
        world, sent, "{'state': 'executed', 'result': 'processing', 'amount': 5000}");
    const char *id = at(found, "stripe_object.id");
    given(world->sim, text("/sim/objects/%s/succeed", id), "{}");
    await_operation(world, sent, "{'result': 'succeeded'}");
    given(world->sim, text("/sim/objects/%s/return", id), "{}");
    await_operation(world, sent, "{'result': 'failed'}");
}

static const char *new_subscription(World *world)
{
    const Reply *customer = given(world->stripe, "/v1/customers", "{}");
    const Reply *sent =
        given_sent(world, "plan", text("/v1/customers/%s/subscriptions", at(customer, "id")),
                   "'items': [{'price': 'price_1'}]");
    expect(sent, 201, "{'response.metadata.closeout_operation': '%s'}", at(sent, "id"));
    return at(sent, "response.id");
}

Scenario(catalogue, a_schedule_from_a_subscription_gets_no_stamp)
{
    const char *params = text("'from_subscription': '%s'", new_subscription(world));
    expect(given_sent(world, "schedule", "/v1/subscription_schedules", params), 201,
           "{'result': 'succeeded', 'response_status': 200}");
    expect_no_findings(world);
}

Scenario(catalogue, an_external_account_is_found_in_its_list, .no_webhooks = true)
{
    const Reply *account = given(world->stripe, "/v1/accounts", "{}");
    next_write(world, "'kind': '500_after'");
    const Reply *sent =
        given_sent(world, "bank", text("/v1/accounts/%s/external_accounts", at(account, "id")),
                   "'external_account': 'btok_us'");
    await_operation(world, sent, "{'result': 'succeeded', 'stripe_object.object': 'bank_account'}");
}

Scenario(catalogue, an_app_can_take_back_the_stamps_metadata_key)
{
    g_autoptr(GString) params =
        g_string_new("'amount': 900, 'currency': 'usd', 'metadata': {'k1': 'v'");
    for (int i = 2; i <= 49; i++)
        g_string_append_printf(params, ", 'k%d': 'v'", i);
    const Reply *sent =
        given_sent(world, "order-1", "/v1/payment_intents", text("%s}", params->str));
    const char *intent = text("/v1/payment_intents/%s", at(sent, "response.id"));
    expect(post(world->stripe, intent, "{'metadata': {'k50': 'v'}}"), 400, "{}");
    given(world->stripe, intent, "{'metadata': {'k50': 'v', 'closeout_operation': ''}}");
    given(world->stripe, text("%s/cancel", intent), "{}");
    await_operation(world, sent, "{'result': 'failed', 'stripe_object.status': 'canceled'}");
    expect_no_findings(world);
}

/* As `discounts=`, an empty list of discounts would remove them all. */
Scenario(catalogue, an_empty_list_removes_nothing)
{
    const Reply *customer = given(world->stripe, "/v1/customers", "{'preferred_locales': ['de']}");
    const char *path = text("/v1/customers/%s", at(customer, "id"));
    /* The simulator refuses a parameter that customers do not take, even an empty one. */
    expect(given_sent(world, "keep", path, "'discounts': [], 'preferred_locales': [], 'name': 'n'"),
           201, "{'response.name': 'n', 'response.preferred_locales': ['de']}");
    expect(given_sent(world, "clear", path, "'discounts': ''"), 201, "{'state': 'refused'}");
}
