#include "core/admission.h"

#include "core/personal.h"
#include "core/retention.h"
#include "story.h"

#define OTHER_PAYMENT "{'amount':1300,'currency':'usd','confirm':true}"

/* "new", "corrected", "known", "read", or the code of the refusal. */
static const char *admission_among(const GPtrArray *operations, const GPtrArray *readings,
                                   Millis now, Call call, const char *params)
{
    static const char *const names[] = {NULL, "new", "corrected", "known", "read", "wait"};
    Error error = {0};
    g_autoptr(Operation) proposal = propose(call, params, &error);
    Admission admission =
        admit(proposal, &(Surroundings){operations, readings, .now = now}, &error);
    if (admission.kind != ADMIT_REFUSED)
        return names[admission.kind];
    return error.code ? error.code : "invalid";
}

static const char *admission_of(Story *stored, Call call, const char *params)
{
    g_autoptr(GPtrArray) operations = g_ptr_array_new();
    g_ptr_array_add(operations, stored->operation);
    return admission_among(operations, NULL, stored->moment.now, call, params);
}

static const char *replacing(Story *stored)
{
    return admission_of(stored, (Call){.supersedes = "op_1"}, OTHER_PAYMENT);
}

Test(admission, the_same_request_is_the_same_operation_and_any_other_conflicts)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    cr_assert_str_eq(
        admission_of(&story, (Call){0}, "{'confirm':true,'currency':'usd','amount':1200}"),
        "known");
    cr_assert_str_eq(admission_of(&story, (Call){.reference = "order-2"}, PAYMENT), "new");
    cr_assert_str_eq(admission_of(&story, (Call){0}, OTHER_PAYMENT), "reference_conflict");
    const Call others[] = {{.path = "/v1/charges"},
                           {.account = "acct_2"},
                           {.way = WAY_SENT},
                           {.stripe_version = "2024-06-20"},
                           {.idempotency_key = "k", .first_sent_at = START}};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        cr_expect_str_eq(admission_of(&story, others[i], PAYMENT), "reference_conflict", "case %zu",
                         i);
}

Test(admission, blanked_card_numbers_are_still_told_apart)
{
    const char *visa = "{'card':{'number':'4242424242424242'}}";
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/payment_intents", visa);
    cr_assert_null(strstr(story.operation->params, "4242"));
    cr_assert_str_eq(admission_of(&story, (Call){0}, visa), "known");
    cr_assert_str_eq(admission_of(&story, (Call){0}, "{'card':{'number':'5555555555554444'}}"),
                     "reference_conflict");
}

Test(admission, a_key_past_its_window_is_not_handed_out_again)
{
    g_auto(Story) recorded = payment_story(WAY_RECORDED);
    g_auto(Story) sent = payment_story(WAY_SENT);
    time_passes(&recorded, HOUR);
    time_passes(&sent, HOUR);
    cr_assert_str_eq(admission_of(&recorded, (Call){0}, PAYMENT), "operation_closed");
    cr_assert_str_eq(admission_of(&sent, (Call){.way = WAY_SENT}, PAYMENT), "known");
}

Test(admission, an_id_or_key_serves_one_reference)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    cr_assert_str_eq(admission_of(&story, (Call){.reference = "b", .id = "op_1"}, PAYMENT),
                     "id_in_use");
    Call keyed = {.reference = "b", .idempotency_key = "op_1", .first_sent_at = START};
    cr_assert_str_eq(admission_of(&story, keyed, PAYMENT), "key_in_use");
    keyed.account = "acct_2";
    cr_assert_str_eq(admission_of(&story, keyed, PAYMENT), "new");
}

Test(admission, only_what_cannot_have_moved_money_may_be_replaced)
{
    static const struct {
        int64_t status;
        const char *body;
        bool settled;
        const char *admission;
    } cases[] = {
        {429, NULL, false, "operation_unresolved"},
        {0, NULL, false, "operation_unresolved"},
        {200, INTENT("pi_1", 0, "succeeded", STAMP), false, "operation_unresolved"},
        {200, INTENT("pi_1", 0, "processing", STAMP), false, "operation_unresolved"},
        {500, NULL, true, "operation_unresolved"},
        {0, NULL, true, "new"},
        {200, INTENT("pi_1", 0, "canceled", STAMP), false, "new"},
        {400, STRIPE_ERROR("invalid_request_error", ""), false, "new"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = payment_story(WAY_RECORDED);
        attempt(&story, (Reply){.status = cases[i].status}, cases[i].body);
        if (cases[i].settled)
            settle(&story, false);
        cr_expect_str_eq(replacing(&story), cases[i].admission, "case %zu", i);
    }
}

Test(admission, an_operators_release_lapses_when_the_operation_changes)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    attempt(&story, (Reply){.status = 500}, NULL);
    Error error = {0};
    operation_decided(story.operation, DECISION_ALLOW_REPLACEMENT, NULL, &story.moment, &error);
    cr_assert_str_eq(replacing(&story), "new");
    event_shows(&story, "x", 0, NULL, INTENT("pi_1", 0, "succeeded", STAMP));
    cr_assert_str_eq(replacing(&story), "operation_unresolved");
}

Test(admission, an_operators_release_outlasts_a_search_that_finds_nothing)
{
    for (int look_alike = 0; look_alike < 2; look_alike++) {
        g_auto(Story) story = payment_story(WAY_RECORDED);
        attempt(&story, (Reply){.status = 500}, NULL);
        operation_decided(story.operation, DECISION_ALLOW_REPLACEMENT, NULL, &story.moment,
                          &(Error){0});
        settle(&story, look_alike);
        cr_expect_str_eq(replacing(&story), look_alike ? "operation_unresolved" : "new");
    }
}

Test(admission, a_second_object_blocks_a_replacement_whatever_became_of_the_first)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    event_shows(&story, "x", 0, NULL, INTENT("pi_1", 0, "canceled", STAMP));
    cr_assert_str_eq(replacing(&story), "new");
    event_shows(&story, "x", 5, NULL, INTENT("pi_2", 5, "succeeded", STAMP));
    assert_result(story, "failed");
    cr_assert_str_eq(replacing(&story), "operation_unresolved");
}

Test(admission, a_replaced_operation_that_is_in_doubt_again_blocks_the_next_replacement)
{
    g_auto(Story) first = payment_story(WAY_RECORDED);
    g_auto(Story) second = payment_story(WAY_RECORDED);
    second.operation->id = "op_2";
    second.operation->supersedes = "op_1";
    second.operation->generation = 1;
    attempt(&first, (Reply){.status = 400}, STRIPE_ERROR("invalid_request_error", ""));
    operation_superseded(first.operation, second.operation, &first.moment);
    attempt(&second, (Reply){.status = 400}, STRIPE_ERROR("invalid_request_error", ""));

    Error error = {0};
    g_autoptr(Operation) third = propose((Call){.supersedes = "op_2"}, PAYMENT, &error);
    g_autoptr(GPtrArray) both = g_ptr_array_new();
    g_ptr_array_add(both, first.operation);
    g_ptr_array_add(both, second.operation);
    Surroundings around = {.operations = both, .now = START};
    cr_assert_eq(admit(third, &around, &error).kind, ADMIT_NEW);
    attempt(&first, (Reply){.status = 500}, NULL);
    cr_assert_eq(admit(third, &around, &error).kind, ADMIT_REFUSED);
    cr_assert_eq(admit(third, &around, &error).other, first.operation);
    settle(&first, false);
    assert_state(first, "absent");
    cr_assert_eq(admit(third, &around, &error).kind, ADMIT_REFUSED);
    operation_decided(first.operation, DECISION_ALLOW_REPLACEMENT, NULL, &first.moment, &error);
    cr_assert_eq(admit(third, &around, &error).kind, ADMIT_NEW);
}

Test(admission, a_confirm_that_ran_after_the_intent_was_read_blocks_the_replacement)
{
    g_auto(Story) first = payment_story(WAY_SENT);
    g_auto(Story) confirm = story_of(WAY_SENT, "POST", "/v1/payment_intents/pi_1/confirm", "{}");
    confirm.operation->id = "op_2";
    confirm.operation->reference = "another";
    attempt(
        &first, (Reply){.status = 402},
        STRIPE_ERROR("card_error", ",'payment_intent':" INTENT("pi_1", 0, "requires_payment_method",
                                                               "'last_payment_error':{}")));
    g_autoptr(GPtrArray) operations = g_ptr_array_new();
    g_autoptr(GPtrArray) readings = g_ptr_array_new();
    Sighting declined = {.id = "pi_1", .result = RESULT_FAILED};
    g_ptr_array_add(operations, first.operation);
    g_ptr_array_add(readings, &declined);
    Call call = {.supersedes = "op_1"};
    cr_assert_str_eq(admission_among(operations, readings, START, call, OTHER_PAYMENT), "new");

    attempt(&confirm, (Reply){.status = 200}, INTENT("pi_1", 0, "succeeded", "'metadata':{}"));
    assert_result(confirm, "succeeded");
    g_ptr_array_add(operations, confirm.operation);
    cr_assert_str_eq(admission_among(operations, readings, START, call, OTHER_PAYMENT),
                     "operation_unresolved");
}

#define BOUGHT(customer, name, order)                                                     \
    "{'amount':1200,'currency':'usd','customer':'" customer "','description':'" name "'," \
    "'metadata':{'order_id':'" order "'}}"

static void erase(Operation *operation)
{
    g_autoptr(GString) blanked =
        personal_blank(bytes_of(operation->params), (KeptMetadata){.order = "order_id"});
    operation->params = operation_keep(operation, blanked->str);
    operation->signs |= SIGN_ERASED;
}

Test(admission, an_erased_operation_is_repeated_only_by_the_same_payment)
{
    g_auto(Story) story =
        story_of(WAY_SENT, "POST", "/v1/payment_intents", BOUGHT("cus_1", "Ann", "7"));
    Call call = {.way = WAY_SENT};
    erase(story.operation);
    cr_expect_str_eq(admission_of(&story, call, BOUGHT("cus_1", "Anne", "7")), "known");
    cr_expect_str_eq(admission_of(&story, call, BOUGHT("cus_1", "Ann", "8")), "reference_conflict");
    cr_expect_str_eq(admission_of(&story, call, BOUGHT("cus_2", "Ann", "7")), "reference_conflict");
    operation_prune(story.operation);
    cr_expect_str_eq(admission_of(&story, call, BOUGHT("cus_1", "Ann", "7")), "known");
    cr_expect_str_eq(admission_of(&story, call, BOUGHT("cus_2", "Ann", "7")), "reference_conflict");
}

Test(admission, an_erased_session_can_be_paid_for_as_long_as_its_recovery_link_lasts)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/checkout/sessions", "{}");
    event_shows(&story, "checkout.session.expired", 5, NULL,
                "{'id':'cs_1','object':'checkout.session','created':1800000000,'status':'expired',"
                "'after_expiration':{'recovery':{'url':null,'expires_at':1802000000}}," STAMP "}");
    assert_result(story, "failed");
    cr_assert_str_eq(replacing(&story), "read");
}
