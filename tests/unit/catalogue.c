#include "story.h"
#include "stripe/describe.h"

#define SOURCES "/v1/customers/cus_1/sources"
#define EXTERNAL "/v1/accounts/acct_1/external_accounts"
#define V2_PAYMENTS "/v2/money_management/outbound_payments"

Test(catalogue, a_create_is_stamped_searched_and_read_in_the_right_place)
{
    /* clang-format off */
    static const struct { const char *path, *params, *type; bool stamped; const char *list, *read; } cases[] = {
        {"/v1/charges/ch_1/refunds", "{}", "refund", true, "/v1/refunds", "/v1/refunds/x"},
        {"/v1/charges/ch_1/refund", "{}", "refund", true, "/v1/refunds", "/v1/refunds/x"},
        {"/v1/customers/cus_1/subscriptions", "{}", "subscription", true, "/v1/subscriptions", "/v1/subscriptions/x"},
        {SOURCES, "{'source':'tok_visa'}", "card", true, SOURCES, SOURCES "/x"},
        {SOURCES, "{'source':'src_1'}", "source", true, SOURCES, SOURCES "/x"},
        {SOURCES, "{'source':{'object':'bank_account'}}", "bank_account", true, SOURCES, SOURCES "/x"},
        {EXTERNAL, "{'external_account':'btok_1'}", "bank_account", true, EXTERNAL, EXTERNAL "/x"},
        {EXTERNAL, "{'external_account':'tok_1'}", "card", true, EXTERNAL, EXTERNAL "/x"},
        {"/v1/treasury/outbound_payments", "{}", "treasury.outbound_payment", true, "/v1/events", "/v1/treasury/outbound_payments/x"},
        {"/v1/issuing/cards", "{}", "issuing.card", true, "/v1/issuing/cards", "/v1/issuing/cards/x"},
        {V2_PAYMENTS, "{}", "v2.money_management.outbound_payment", true, V2_PAYMENTS, V2_PAYMENTS "/x"},
        {"/v1/subscription_schedules", "{'customer':'cus_1'}", "subscription_schedule", true, "/v1/subscription_schedules", "/v1/subscription_schedules/x"},
        {"/v1/subscription_schedules", "{'from_subscription':'sub_1'}", "subscription_schedule", false, "/v1/events", "/v1/subscription_schedules/x"},
        {"/v1/quotes", "{'from_quote':{'quote':'qt_1'}}", "quote", false, "/v1/events", "/v1/quotes/x"},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = story_of(WAY_GATEWAY, "POST", cases[i].path, cases[i].params);
        const Operation *operation = story.operation;
        g_autofree char *read = call_object_path(operation, "x");
        cr_expect(operation->kind == CALL_CREATE && same(operation->expected_type, cases[i].type) &&
                      (operation->metadata_key != NULL) == cases[i].stamped &&
                      same(operation->list, cases[i].list) && same(read, cases[i].read),
                  "%s %s", cases[i].path, cases[i].params);
    }
}

Test(catalogue, a_nested_path_acts_on_the_child)
{
    /* clang-format off */
    static const struct { const char *method, *path, *kind, *type, *target; } cases[] = {
        {"POST", "/v1/charges/ch_1/refunds", "create", "refund", "/v1/charges/ch_1"},
        {"POST", "/v1/charges/ch_1/refunds/re_1", "action", "refund", "/v1/refunds/re_1"},
        {"DELETE", "/v1/customers/cus_1/subscriptions/sub_1", "delete", "subscription", "/v1/subscriptions/sub_1"},
        {"POST", SOURCES "/ba_1/verify", "action", "bank_account", SOURCES "/ba_1"},
        {"DELETE", EXTERNAL "/card_1", "delete", "card", EXTERNAL "/card_1"},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = story_of(WAY_GATEWAY, cases[i].method, cases[i].path, "{}");
        g_autofree char *target = call_target_path(story.operation);
        cr_expect(same(call_kind_names[story.operation->kind], cases[i].kind) &&
                      same(story.operation->expected_type, cases[i].type) &&
                      same(target, cases[i].target),
                  "%s", cases[i].path);
    }
}

Test(catalogue, a_reply_may_hold_any_type_that_the_path_makes)
{
    g_auto(Story) story = story_of(WAY_SENT, "POST", SOURCES, "{'source':'tok_1'}");
    attempt(&story, (Reply){.status = 200}, "{'id':'cus_1','object':'customer'}");
    assert_state(story, "unknown");
    attempt(&story, (Reply){.status = 200}, "{'id':'ba_1','object':'bank_account','status':'new'}");
    assert_result(story, "succeeded");
    cr_assert_str_eq(story.operation->object_id, "ba_1");
}

Test(catalogue, the_oldest_refund_path_answers_with_the_charge)
{
    g_auto(Story) story = story_of(WAY_SENT, "POST", "/v1/charges/ch_1/refund", "{}");
    attempt(&story, (Reply){.status = 200}, "{'id':'ch_1','object':'charge','status':'succeeded'}");
    assert_state(story, "executed");
    cr_assert_null(story.operation->object_id);
    event_shows(&story, "refund.failed", 5, NULL,
                "{'id':'re_1','object':'refund','status':'failed'," STAMP "}");
    assert_result(story, "failed");
    cr_assert_str_eq(story.operation->object_id, "re_1");
}

Test(catalogue, v2_money_has_its_amount_and_its_result)
{
    g_auto(Story) story = story_of(WAY_SENT, "POST", "/v2/money_management/inbound_transfers",
                                   "{'amount':{'value':700,'currency':'usd'}}");
    cr_assert(story.operation->amount == 700 && same(story.operation->currency, "usd"));
#define TRANSFER(history)                                            \
    "{'id':'ibt_1','object':'v2.money_management.inbound_transfer'," \
    "'amount':{'value':700,'currency':'usd'},'transfer_history':[" history "]}"
    attempt(&story, (Reply){.status = 200}, TRANSFER("{'type':'bank_debit_queued'}"));
    assert_result(story, "processing");
    list_shows(&story, 5, TRANSFER("{'type':'bank_debit_succeeded'}"));
    assert_result(story, "succeeded");
    list_shows(&story, 9,
               TRANSFER("{'type':'bank_debit_returned'},{'type':'bank_debit_succeeded'}"));
    assert_result(story, "failed");
    cr_assert(!has_finding(&story, FINDING_MISMATCH));
}
