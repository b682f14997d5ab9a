#include "base/json.h"
#include "base/json_write.h"
#include "story.h"
#include "stripe/form.h"
#include "stripe/route.h"

Test(calls, each_path_has_its_kind_stamp_and_list)
{
    /* clang-format off */
    static const struct { const char *method, *path, *kind, *target; bool stamped; const char *list; } cases[] = {
        {"POST", "/v1/payment_intents", "create", NULL, true, "/v1/payment_intents"},
        {"POST", "/v1/checkout/sessions", "create", NULL, true, "/v1/checkout/sessions"},
        {"POST", "/v1/transfers/tr_1/reversals", "create", "tr_1", true, "/v1/transfers/tr_1/reversals"},
        {"POST", "/v1/payouts/po_1/reverse", "create", "po_1", true, "/v1/payouts"},
        {"POST", "/v1/payment_methods", "create", NULL, true, "/v1/events"},
        {"POST", "/v1/customers/cus_1/tax_ids", "create", "cus_1", false, "/v1/events"},
        {"POST", "/v1/payment_intents/pi_1", "action", "pi_1", false, "/v1/events"},
        {"POST", "/v1/payment_intents/pi_1/confirm", "collect", "pi_1", false, "/v1/events"},
        {"POST", "/v1/payment_intents/pi_1/capture", "action", "pi_1", false, "/v1/events"},
        {"POST", "/v1/invoices/in_1/pay", "collect", "in_1", false, "/v1/events"},
        {"POST", "/v1/invoices/in_1/lines/il_1", "action", "in_1", false, "/v1/events"},
        {"DELETE", "/v1/coupons/HALF%20OFF", "delete", "HALF OFF", false, "/v1/events"},
        {"DELETE", "/v1/subscriptions/sub_1/discount", "action", "sub_1", false, "/v1/events"},
        {"POST", "/v1/billing/meter_events", "other", NULL, false, "/v1/events"},
        {"POST", "/v2/core/accounts", "create", NULL, true, "/v2/core/accounts"},
        {"POST", "/v2/core/accounts/acct_1/close", "action", "acct_1", false, "/v2/core/events"},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = story_of(WAY_SENT, cases[i].method, cases[i].path, "{}");
        const Operation *operation = story.operation;
        cr_expect_str_eq(call_kind_names[operation->kind], cases[i].kind, "%s", cases[i].path);
        cr_expect_eq(g_strcmp0(operation->target_id, cases[i].target), 0, "%s", cases[i].path);
        cr_expect_eq(strstr(operation->body, "closeout_operation") != NULL, cases[i].stamped, "%s",
                     cases[i].path);
        cr_expect_str_eq(operation->list, cases[i].list, "%s", cases[i].path);
    }
}

Test(calls, bad_input_is_refused_by_field)
{
    g_autofree char *long_key = g_strnfill(256, 'k');
    const struct {
        Call call;
        const char *param;
    } cases[] = {
        {{.path = "https://example.com/v1/charges"}, "path"},
        {{.path = "//example.com/v1/charges"}, "path"},
        {{.path = "/v1/../oauth/token"}, "path"},
        {{.path = "/v1/charges/%2e%2E/x"}, "path"},
        {{.path = "/v1/charges/a%2Fb"}, "path"},
        {{.path = "/v1/charges?x=1"}, "path"},
        {{.path = "/v1/charges/"}, "path"},
        {{.path = "/v1/char ges"}, "path"},
        {{.method = "GET"}, "method"},
        {{.reference = "pay with sk_live_0123456789abcdef"}, "reference"},
        {{.account = "acct_1\r\nX: y"}, "account"},
        {{.account = "cus_1"}, "account"},
        {{.stripe_version = "2024\nX: y"}, "stripe_version"},
        {{.idempotency_key = long_key, .first_sent_at = START}, "idempotency_key"},
        {{.idempotency_key = "k"}, "first_sent_at"},
        {{.idempotency_key = "k", .first_sent_at = START + HOUR}, "first_sent_at"},
        {{.idempotency_key = "k", .first_sent_at = MINUTE}, "first_sent_at"},
        {{.id = "a/b"}, "id"},
        {{.retry_window = 23 * HOUR + SECOND}, "retry_window"},
        {{.path = "/v2/core/accounts", .retry_window = 29 * DAY + SECOND}, "retry_window"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Error error = {0};
        g_autoptr(Operation) operation = propose(cases[i].call, "{}", &error);
        cr_expect(!operation && same(error.param, cases[i].param), "case %zu: %s", i,
                  error.message);
    }
}

Test(calls, a_v1_body_is_a_form_with_exact_integers)
{
    Error error = {0};
    g_autoptr(Operation) operation =
        propose((Call){.way = WAY_SENT, .id = "op_9"},
                "{'amount':9007199254740993,'confirm':true,'description':'a&b=c +é','x':null,"
                "'items':[{'price':'p'}],'metadata':{'closeout_operation':'op_copied'}}",
                &error);
    cr_assert_str_eq(operation->body,
                     "amount=9007199254740993&confirm=true&description=a%26b%3Dc%20%2B%C3%A9&x=&"
                     "items%5B0%5D%5Bprice%5D=p&metadata%5Bcloseout_operation%5D=op_9");
    cr_assert_eq(operation->asked_amount, 9007199254740993);
}

Test(calls, a_v2_body_is_json)
{
    Error error = {0};
    g_autoptr(Operation) operation =
        propose((Call){.way = WAY_SENT, .id = "op_9", .path = "/v2/core/accounts"},
                "{'n':5000000000000001}", &error);
    cr_assert_str_eq(operation->body,
                     "{\"metadata\":{\"closeout_operation\":\"op_9\"},\"n\":5000000000000001}");
}

Test(calls, full_metadata_and_a_key_that_already_went_out_get_no_stamp)
{
    g_autoptr(GString) params = g_string_new("{'metadata':{'k':'v'");
    for (int i = 1; i < 50; i++)
        g_string_append_printf(params, ",'k%d':'v'", i);
    Error error = {0};
    g_autoptr(Operation) full = propose((Call){0}, g_string_append(params, "}}")->str, &error);
    g_autoptr(Operation) keyed =
        propose((Call){.idempotency_key = "k", .first_sent_at = START - 1}, "{}", &error);
    cr_assert(!full->metadata_key && !full->listable && !keyed->metadata_key && !keyed->listable);
}

Test(calls, a_callers_form_keeps_its_bytes_and_gains_the_stamp)
{
    g_auto(Story) story = payment_story(WAY_GATEWAY);
    g_autoptr(GString) stamped = call_stamp_form(
        story.operation, bytes_of("a[b]=1+2&metadata%5Bcloseout_operation%5D=old&z=%7e"));
    cr_assert_str_eq(stamped->str, "a[b]=1+2&z=%7e&metadata%5Bcloseout_operation%5D=op_1");
}

Test(calls, forms_decode_to_one_tree_however_they_are_spelled)
{
    const char *forms[] = {"a[b]=x+y&l[]=1&l[]=2", "l[0]=1&a%5Bb%5D=x%20y&&l[1]=2"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        Error error = {0};
        g_autoptr(cJSON) tree = form_decode(bytes_of(forms[i]), &error);
        g_autoptr(GString) text = g_string_new(NULL);
        json_put_canonical(text, NULL, tree);
        cr_expect_str_eq(text->str, "{\"a\":{\"b\":\"x y\"},\"l\":{\"0\":\"1\",\"1\":\"2\"}}");
    }
    const char *bad[] = {"a=%zz", "a=%00", "a=%ff", "a=1&a[b]=2"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        Error error = {0};
        cr_expect(!form_decode(bytes_of(bad[i]), &error) && same(error.param, i < 3 ? "a" : "a[b]"),
                  "%s", bad[i]);
    }
}

Test(calls, an_id_cannot_lead_a_read_to_another_path)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    Origin origin = story_origin(&story, SOURCE_OBJECT_LIST);
    const char *const ids[] = {"..", "a/../b", "in_1"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        observe_object(&origin, story_json(&story,
                                           "{'id':'%s','object':'invoice','lines':"
                                           "{'data':[],'has_more':true}}",
                                           ids[i]));
    cr_assert_eq(story.evidence->fetches->len, 1);
    cr_assert_str_eq(((Fetch *)story.evidence->fetches->pdata[0])->path, "/v1/invoices/in_1/lines");
    cr_assert_null(resource_object_path(resource_of_type("invoice"), NULL, ".."));
}
