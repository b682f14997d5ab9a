#include "base/json.h"
#include "story.h"
#include "stripe/catalogue.h"
#include "stripe/describe.h"
#include "stripe/target.h"

#define PI "/v1/payment_intents/pi_1"
#define IN "/v1/invoices/in_1"
#define SUB "/v1/subscriptions/sub_1"
#define CUS "/v1/customers/cus_1"

/* A path that starts with "-" is a DELETE. */
static Story call(const char *path, const char *params)
{
    return story_of(WAY_GATEWAY, *path == '-' ? "DELETE" : "POST", path + (*path == '-'), params);
}

static cJSON *parse(const char *quoted)
{
    g_autofree char *text = g_strdelimit(g_strdup(quoted), "'", '"');
    cJSON *tree = json_parse(bytes_of(text));
    cr_assert_not_null(tree, "%s", text);
    return tree;
}

static char *mark_of(const Operation *operation, const char *target)
{
    g_autoptr(cJSON) tree = parse(target);
    return target_mark(operation, tree);
}

Test(targets, a_call_has_its_class_and_its_repeat)
{
    /* clang-format off */
    static const struct { const char *path, *params; bool money; Repeat repeat; } cases[] = {
        {"/v1/payment_intents", "{'amount':5}", false, REPEAT_UNKNOWN},
        {"/v1/payment_intents", "{'confirm':'false'}", false, REPEAT_UNKNOWN},
        {"/v1/payment_intents", "{'confirm':'True'}", true, REPEAT_UNKNOWN},
        {"/v1/setup_intents", "{'confirm':true}", false, REPEAT_UNKNOWN},
        {"/v1/checkout/sessions", "{}", false, REPEAT_UNKNOWN},
        {"/v1/customers", "{'name':'n'}", false, REPEAT_UNKNOWN},
        {"/v1/customers", "{'balance':-500}", true, REPEAT_UNKNOWN},
        {"/v1/invoices", "{'auto_advance':false}", false, REPEAT_UNKNOWN},
        {"/v1/invoices", "{'auto_advance':true}", true, REPEAT_UNKNOWN},
        {"/v1/refunds", "{'metadata':{'a':'b'}}", true, REPEAT_UNKNOWN},
        {"/v1/invoices/create_preview", "{'customer':'cus_1'}", false, REPEAT_UNKNOWN},
        {"/v1/not_yet_invented", "{'metadata':{'a':'b'}}", true, REPEAT_UNKNOWN},
        {CUS "/not_yet_invented", "{}", true, REPEAT_UNKNOWN},
        {CUS "/update", "{'name':'n'}", true, REPEAT_UNKNOWN},
        {CUS, "{'name':'n'}", false, REPEAT_HARMLESS},
        {CUS, "{'expand':['x']}", false, REPEAT_UNKNOWN},
        {CUS, "{'balance':0}", true, REPEAT_POSSIBLE},
        {PI "/confirm", "{}", true, REPEAT_REFUSED},
        {PI "/capture", "{'metadata':{'a':'b'}}", true, REPEAT_REFUSED},
        {PI "/capture", "{'final_capture':'false'}", true, REPEAT_POSSIBLE},
        {PI "/increment_authorization", "{'amount':9}", true, REPEAT_POSSIBLE},
        {IN "/send", "{}", false, REPEAT_UNKNOWN},
        {IN "/add_lines", "{'lines':[{'amount':1}]}", true, REPEAT_UNKNOWN},
        {SUB, "{'metadata':{'a':'b'},'description':'d'}", false, REPEAT_HARMLESS},
        {SUB, "{'cancel_at_period_end':true}", true, REPEAT_HARMLESS},
        {SUB, "{'items':[{'id':'si_1','quantity':2}]}", true, REPEAT_POSSIBLE},
        {SUB, "{'items':[{'id':'si_1','quantity':2}],'proration_behavior':'none'}", true, REPEAT_HARMLESS},
        {SUB, "{'items':[{'price':'p'}],'payment_behavior':'pending_if_incomplete'}", true, REPEAT_UNKNOWN},
        {"/v1/subscription_items/si_1", "{'quantity':2}", true, REPEAT_POSSIBLE},
        {"-" SUB, "{}", true, REPEAT_REFUSED},
        {"-/v1/coupons/c", "{}", false, REPEAT_REFUSED},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = call(cases[i].path, cases[i].params);
        cr_expect(story.operation->moves_money == cases[i].money &&
                      story.operation->repeat == cases[i].repeat,
                  "%s %s", cases[i].path, cases[i].params);
    }
    cr_expect(call_leaves_nothing("POST", "/v1/invoices/create_preview"));
    cr_expect(call_leaves_nothing("POST", "/v1/accounts/acct_1/login_links"));
    cr_expect(!call_leaves_nothing("POST", IN) && !call_leaves_nothing("POST", "/v1/tokens/x/y"));
}

#define STATUS(status) "{'status':'" status "'}"
#define HELD(received) "{'status':'requires_capture','amount':250,'amount_received':" #received "}"
#define TAKEN(received) "{'status':'succeeded','amount':250,'amount_received':" #received "}"
#define DECLINED(charge) "{'status':'requires_payment_method','latest_charge':" charge "}"
#define OPEN(attempts) "{'status':'open','attempt_count':" #attempts "}"
#define ITEM(quantity) \
    "{'items':{'data':[{'id':'si_1','price':{'id':'p_1'},'quantity':" #quantity "}]}}"
#define PART "{'amount_to_capture':100,'final_capture':false}"
#define TWO_SEATS "{'items':{'0':{'id':'si_1','quantity':'2'}}}"

Test(targets, the_target_shows_what_became_of_an_action)
{
    /* clang-format off */
    static const struct { const char *path, *params, *before, *now; Effect effect; } cases[] = {
        {PI "/capture", "{}", NULL, TAKEN(250), EFFECT_SHOWN},
        {PI "/capture", "{}", NULL, TAKEN(100), EFFECT_ABSENT},
        {PI "/capture", "{}", TAKEN(250), TAKEN(250), EFFECT_ABSENT},
        {PI "/capture", "{}", NULL, HELD(0), EFFECT_ABSENT},
        {PI "/capture", "{}", NULL, STATUS("canceled"), EFFECT_ABSENT},
        {PI "/capture", "{}", HELD(0), STATUS("processing"), EFFECT_UNCLEAR},
        {PI "/capture", "{'amount_to_capture':'100'}", NULL, TAKEN(100), EFFECT_SHOWN},
        {PI "/capture", "{'amount_to_capture':100}", NULL, TAKEN(250), EFFECT_ABSENT},
        {PI "/capture", "{'amount_to_capture':100}", HELD(150), TAKEN(250), EFFECT_SHOWN},
        {PI "/capture", "{'amount_to_capture':100}", NULL, "{'status':'succeeded','amount_received':250,"
         "'payment_method_options':{'card':{'request_multicapture':'if_available'}}}", EFFECT_UNCLEAR},
        {PI "/capture", PART, NULL, HELD(0), EFFECT_ABSENT},
        {PI "/capture", PART, NULL, HELD(100), EFFECT_UNCLEAR},
        {PI "/capture", PART, HELD(100), HELD(100), EFFECT_ABSENT},
        {PI "/capture", PART, HELD(100), HELD(200), EFFECT_SHOWN},
        {PI "/capture", PART, HELD(150), TAKEN(250), EFFECT_SHOWN},
        {PI "/capture", PART, HELD(0), HELD(200), EFFECT_UNCLEAR},
        {PI "/increment_authorization", "{'amount':300}", HELD(0), HELD(0), EFFECT_ABSENT},
        {PI "/increment_authorization", "{'amount':300}", HELD(0), "{'amount':300}", EFFECT_SHOWN},
        {PI "/increment_authorization", "{'amount':300}", HELD(0), "{'amount':400}", EFFECT_UNCLEAR},
        {"/v1/charges/ch_1/capture", "{}", NULL, "{'captured':true,'amount':9,'amount_captured':9}", EFFECT_SHOWN},
        {"/v1/charges/ch_1/capture", "{'amount':5}", NULL, "{'captured':true,'amount_captured':9}", EFFECT_ABSENT},
        {"/v1/charges/ch_1/capture", "{}", NULL, "{'captured':false,'amount':9}", EFFECT_ABSENT},

        {PI "/confirm", "{}", NULL, STATUS("processing"), EFFECT_SHOWN},
        {PI "/confirm", "{}", DECLINED("null"), STATUS("requires_action"), EFFECT_SHOWN},
        {PI "/confirm", "{}", STATUS("processing"), STATUS("succeeded"), EFFECT_ABSENT},
        {PI "/confirm", "{}", NULL, STATUS("requires_confirmation"), EFFECT_ABSENT},
        {PI "/confirm", "{}", DECLINED("null"), "{'status':'canceled','latest_charge':'ch_1'}", EFFECT_ABSENT},
        {PI "/confirm", "{}", NULL, DECLINED("'ch_1'"), EFFECT_ABSENT},
        {PI "/confirm", "{}", DECLINED("'ch_1'"), DECLINED("{'id':'ch_1'}"), EFFECT_ABSENT},
        {PI "/confirm", "{}", "{'status':'requires_source','charges':{'data':[{'id':'ch_1'}]}}", DECLINED("'ch_1'"), EFFECT_ABSENT},
        {PI "/confirm", "{}", DECLINED("'ch_1'"), DECLINED("'ch_2'"), EFFECT_SHOWN},
        {"/v1/setup_intents/seti_1/confirm", "{}", DECLINED("null"), "{'status':'requires_payment_method','latest_attempt':'setatt_1'}", EFFECT_SHOWN},

        {IN "/pay", "{}", OPEN(0), STATUS("paid"), EFFECT_SHOWN},
        {IN "/pay", "{}", STATUS("paid"), STATUS("paid"), EFFECT_ABSENT},
        {IN "/pay", "{}", NULL, OPEN(0), EFFECT_ABSENT},
        {IN "/pay", "{}", OPEN(1), OPEN(1), EFFECT_ABSENT},
        {IN "/pay", "{}", NULL, OPEN(1), EFFECT_UNSEEN},
        {IN "/pay", "{}", OPEN(0), OPEN(1), EFFECT_UNCLEAR},
        {IN "/pay", "{}", OPEN(0), "{'status':'open','payment_intent':{'status':'processing'}}", EFFECT_UNCLEAR},
        {IN "/pay", "{}", OPEN(0), "{'status':'open','payments':{'data':[{'payment':{'payment_intent':{'status':'processing'}}}]}}", EFFECT_UNCLEAR},
        {IN "/pay", "{}", OPEN(0), STATUS("void"), EFFECT_ABSENT},

        {PI "/cancel", "{}", HELD(0), STATUS("canceled"), EFFECT_SHOWN},
        {PI "/cancel", "{}", HELD(0), TAKEN(250), EFFECT_ABSENT},
        {IN "/finalize", "{}", STATUS("draft"), STATUS("paid"), EFFECT_SHOWN},
        {IN "/finalize", "{}", STATUS("open"), STATUS("paid"), EFFECT_ABSENT},
        {IN "/finalize", "{}", NULL, "{'deleted':true}", EFFECT_ABSENT},
        {IN "/void", "{}", NULL, STATUS("void"), EFFECT_SHOWN},
        {IN "/mark_uncollectible", "{}", NULL, "{'status':'paid','status_transitions':{'marked_uncollectible_at':5}}", EFFECT_SHOWN},
        {"/v1/quotes/qt_1/accept", "{}", NULL, STATUS("open"), EFFECT_ABSENT},
        {"/v1/payment_methods/pm_1/attach", "{'customer':'cus_1'}", NULL, "{'customer':{'id':'cus_1'}}", EFFECT_SHOWN},
        {"/v1/payment_methods/pm_1/attach", "{'customer':'cus_1'}", NULL, "{'customer':'cus_2'}", EFFECT_ABSENT},
        {"/v1/payment_methods/pm_1/detach", "{}", NULL, "{'customer':null}", EFFECT_SHOWN},
        {"-" SUB, "{}", NULL, STATUS("canceled"), EFFECT_SHOWN},
        {"-" SUB, "{}", NULL, STATUS("active"), EFFECT_ABSENT},
        {"-" SUB "/discount", "{}", NULL, "{'discounts':['di_1']}", EFFECT_ABSENT},
        {"-" CUS "/discount", "{}", NULL, "{'discount':null}", EFFECT_SHOWN},
        {"-" CUS, "{}", NULL, "{'deleted':true}", EFFECT_SHOWN},

        {CUS, "{'name':'A','address':{'country':'de'},'expand':['x']}", NULL, "{'name':'A','address':{'city':'B','country':'DE'}}", EFFECT_SHOWN},
        {CUS, "{'name':'A','address':{'city':'B'}}", NULL, "{'name':'A','address':null}", EFFECT_ABSENT},
        {CUS, "{'metadata':{'a':1,'b':''}}", NULL, "{'metadata':{'a':'1','c':'3'}}", EFFECT_SHOWN},
        {CUS, "{'metadata':{'b':''}}", NULL, "{'metadata':{'b':'2'}}", EFFECT_ABSENT},
        {CUS, "{'metadata':{'id':'now'}}", NULL, "{'metadata':{}}", EFFECT_ABSENT},
        {CUS, "{'metadata':'','shipping':null}", NULL, "{'metadata':{},'shipping':null}", EFFECT_SHOWN},
        {CUS, "{'preferred_locales':{'0':'de','1':'en'}}", NULL, "{'preferred_locales':['de','en']}", EFFECT_SHOWN},
        {CUS, "{'preferred_locales':['de']}", NULL, "{'preferred_locales':['de','en']}", EFFECT_ABSENT},
        {CUS, "{'name':'A','phone':'[redacted]'}", NULL, "{'name':'A','phone':'1'}", EFFECT_SHOWN},
        {CUS, "{'source':'tok_1'}", NULL, "{'name':'A'}", EFFECT_UNSEEN},
        {CUS, "{'name':'A','source':'tok_1'}", "{'name':'A'}", "{'name':'A'}", EFFECT_UNCLEAR},
        {CUS, "{'name':'A','source':'tok_1'}", "{'name':'B'}", "{'name':'A'}", EFFECT_SHOWN},
        {CUS, "{'balance':-5}", "{'balance':0,'next_invoice_sequence':1}", "{'balance':0,'next_invoice_sequence':2}", EFFECT_UNCLEAR},
        {SUB, "{'cancel_at_period_end':'True','days_until_due':'7','default_tax_rates':['txr_1']}", NULL,
         "{'cancel_at_period_end':true,'days_until_due':7,'default_tax_rates':[{'id':'txr_1'}]}", EFFECT_SHOWN},
        {SUB, "{'trial_end':'now'}", "{'trial_end':5}", "{'trial_end':5}", EFFECT_UNCLEAR},
        {SUB, TWO_SEATS, ITEM(1), ITEM(2), EFFECT_SHOWN},
        {SUB, TWO_SEATS, ITEM(1), ITEM(1), EFFECT_ABSENT},
        {SUB, TWO_SEATS, NULL, ITEM(1), EFFECT_UNSEEN},
        {SUB, TWO_SEATS, ITEM(1), ITEM(3), EFFECT_UNCLEAR},
        {SUB, "{'items':[{'price':'p_2'}]}", ITEM(1), ITEM(1), EFFECT_ABSENT},
        {SUB, "{'items':[{'id':'si_0','deleted':true},{'price':'p_1'}]}", NULL, ITEM(1), EFFECT_SHOWN},
        {SUB, "{'items':[{'id':'si_1','price_data':{'unit_amount':5}}]}", NULL, ITEM(1), EFFECT_UNSEEN},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = call(cases[i].path, cases[i].params);
        g_autofree char *mark = cases[i].before ? mark_of(story.operation, cases[i].before) : NULL;
        story.operation->target_before = mark;
        g_autoptr(cJSON) now = parse(cases[i].now);
        Effect effect = target_effect(story.operation, now);
        cr_expect_eq(effect, cases[i].effect, "%s %s on %s gave %d", cases[i].path, cases[i].params,
                     cases[i].now, effect);
    }
}

Test(targets, a_mark_taken_after_the_call_went_out_proves_no_absence)
{
    g_auto(Story) story = call(PI "/capture", PART);
    g_autofree char *mark = mark_of(story.operation, HELD(100));
    story.operation->target_before = mark;
    story.operation->first_sent_at -= MINUTE;
    g_autoptr(cJSON) now = parse(HELD(100));
    cr_assert_eq(target_effect(story.operation, now), EFFECT_UNCLEAR);
}

Test(targets, a_blanked_field_does_not_show_whether_an_update_ran)
{
    g_autoptr(cJSON) blanked = parse("{'name':null,'balance':-5}");
    g_auto(Story) renaming = call(CUS, "{'name':'Ann'}");
    cr_expect_eq(target_effect_when_erased(renaming.operation, blanked), EFFECT_UNCLEAR);
    g_auto(Story) erased = call(CUS, "{'name':null}");
    erased.operation->state = STATE_ABSENT;
    cr_expect_eq(target_effect_when_erased(erased.operation, blanked), EFFECT_NONE);
    g_auto(Story) crediting = call(CUS, "{'balance':-5}");
    cr_expect_eq(target_effect_when_erased(crediting.operation, blanked), EFFECT_SHOWN);
}

Test(targets, a_late_update_that_bills_shows_beside_blanked_fields)
{
    g_auto(Story) story = call(CUS, "{'balance':-5,'metadata':{'ticket':null},'name':null}");
    story.operation->state = STATE_ABSENT;
    g_autoptr(cJSON) credited = parse("{'name':null,'balance':-5,'metadata':{'ticket':null}}");
    cr_expect_eq(target_effect_when_erased(story.operation, credited), EFFECT_SHOWN);
    g_autoptr(cJSON) untouched = parse("{'name':null,'balance':0,'metadata':{}}");
    cr_expect_eq(target_effect_when_erased(story.operation, untouched), EFFECT_NONE);
}

Test(targets, a_mark_holds_no_personal_data)
{
    g_auto(Story) story = call(CUS, "{'email':'new@example.com'}");
    g_autofree char *mark = mark_of(story.operation, "{'email':'old@example.com'}");
    cr_assert(g_regex_match_simple("^[0-9a-f]{8}$", mark, 0, 0), "%s", mark);
}

Test(targets, a_call_that_names_no_amount_is_priced_by_its_target)
{
    /* clang-format off */
    static const struct { const char *path, *params, *target_path, *target; int64_t amount; } cases[] = {
        {PI "/capture", "{}", PI, "{'amount':250,'amount_capturable':150,'amount_received':100}", 150},
        {PI "/capture", "{}", PI, TAKEN(250), 250},
        {PI "/confirm", "{}", PI, "{'amount':250}", 250},
        {PI, "{'description':'d'}", PI, "{'amount':250}", NO_AMOUNT},
        {IN "/pay", "{}", IN, "{'total':900,'amount_due':800,'amount_remaining':700}", 700},
        {"-" SUB "/discount", "{}", SUB, "{}", NO_AMOUNT},
        {"/v1/refunds", "{'charge':'ch_1'}", "/v1/charges/ch_1", "{'amount':900,'amount_captured':800,'amount_refunded':100}", 700},
        {"/v1/refunds", "{'charge':'ch_1'}", "/v1/charges/ch_1", "{'amount':900,'amount_refunded':900}", NO_AMOUNT},
        {"/v1/refunds", "{'payment_intent':'pi_1'}", PI, "{'object':'payment_intent','amount_received':800,'latest_charge':'ch_1'}", 800},
        {"/v1/refunds", "{'payment_intent':'pi_1'}", PI, "{'object':'payment_intent','amount_received':800,'latest_charge':{'amount_refunded':100}}", 700},
        {"/v1/refunds", "{'charge':'../x'}", NULL, "{}", NO_AMOUNT},
        {"/v1/transfers/tr_1/reversals", "{}", "/v1/transfers/tr_1", "{'amount':900,'amount_reversed':200}", 700},
        {"/v1/application_fees/fee_1/refunds", "{}", "/v1/application_fees/fee_1", "{'amount':90,'amount_refunded':20}", 70},
        {CUS "/balance_transactions", "{}", NULL, "{}", NO_AMOUNT},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = call(cases[i].path, cases[i].params);
        g_autofree char *path = call_target_path(story.operation);
        g_autoptr(cJSON) target = parse(cases[i].target);
        cr_expect_eq(g_strcmp0(path, cases[i].target_path), 0, "case %zu: %s", i, path);
        cr_expect_eq(target_amount(story.operation, target), cases[i].amount, "case %zu", i);
    }
}

/* Whether it is a late effect that the intent of a declined confirm is paid. Version 0.1.0 had
 * recorded that confirm's replacement, and noted nothing about what the replacement acts on. */
static bool is_late_after_upgrade(const char *replacements_path)
{
    g_auto(Story) declined = call(PI "/confirm", "{}");
    g_auto(Story) replacement = call(replacements_path, "{}");
    attempt(
        &declined, (Reply){.status = 402},
        STRIPE_ERROR("card_error", ",'payment_intent':" INTENT("pi_1", 0, "requires_payment_method",
                                                               "'last_payment_error':{}")));
    assert_result(declined, "failed");
    declined.operation->superseded_by = "op_2";
    operation_upgraded(declined.operation, replacement.operation);

    event_shows(&declined, "payment_intent.succeeded", 5, "op_2",
                INTENT("pi_1", 0, "succeeded", "'metadata':{}"));
    return has_finding(&declined, FINDING_LATE_EFFECT);
}

Test(targets, an_upgraded_confirm_knows_that_its_replacement_pays_the_same_intent)
{
    cr_assert_not(is_late_after_upgrade(PI "/confirm"));
    cr_assert(is_late_after_upgrade("/v1/payment_intents/pi_2/confirm"));
}

Test(targets, an_intent_with_a_charge_has_been_tried_even_if_that_is_expanded)
{
    const char *intents[] = {DECLINED("null"), DECLINED("'ch_1'"), DECLINED("{'id':'ch_1'}")};
    for (size_t i = 0; i < G_N_ELEMENTS(intents); i++) {
        g_autoptr(cJSON) intent = parse(intents[i]);
        cr_expect_eq(resource_status(resource_of_type("payment_intent"), intent, NULL).untried,
                     i == 0, "%s", intents[i]);
    }
}
