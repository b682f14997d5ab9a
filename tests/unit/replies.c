#include "story.h"

#define PAID INTENT("pi_1", 0, "succeeded", STAMP)
#define DECLINED               \
    STRIPE_ERROR("card_error", \
                 ",'payment_intent':" INTENT("pi_1", 0, "requires_payment_method", STAMP))
#define INVALID STRIPE_ERROR("invalid_request_error", "")
#define API_ERROR STRIPE_ERROR("api_error", "")

typedef struct {
    const char *name;
    Reply head;
    const char *body;
    const char *v1_state, *v1_next, *v2_state, *v2_next;
} Row;

/* clang-format off */
static const Row rows[] = {
    {"not sent", {.not_sent = true}, NULL, "pending", "send", "pending", "send"},
    {"401", {.status = 401}, INVALID, "pending", "send", "pending", "send"},
    {"429", {.status = 429}, INVALID, "pending", "send", "pending", "send"},
    {"400 rate_limit", {.status = 400}, STRIPE_ERROR("invalid_request_error", ",'code':'rate_limit'"),
     "pending", "send", "pending", "send"},
    {"reported 403", {.status = 403}, INVALID, "pending", "send", "pending", "send"},
    {"timeout", {0}, NULL, "unknown", "resend", "unknown", "resend"},
    {"half a body", {.status = 200}, "{'id':'pi_1','obj", "unknown", "resend", "unknown", "resend"},
    {"half a body, do not retry", {.status = 200, .should_retry = SHOULD_RETRY_NO}, "{'id':",
     "unknown", "resend", "unknown", "resend"},
    {"200 with no body", {.status = 200}, NULL, "unknown", "resend", "unknown", "resend"},
    {"200 with another type", {.status = 200}, "{'id':'x','object':'balance'}", "unknown", "resend", "unknown", "resend"},
    {"a redirect", {.status = 302}, NULL, "unknown", "resend", "unknown", "resend"},
    {"409", {.status = 409}, STRIPE_ERROR("idempotency_error", ",'code':'idempotency_key_in_use'"),
     "unknown", "resend", "unknown", "resend"},
    {"424", {.status = 424}, INVALID, "unknown", "resend", "unknown", "resend"},
    {"502 in HTML", {.status = 502}, "<html>Bad gateway</html>", "unknown", "resend", "unknown", "resend"},
    {"a proxy's 400", {.status = 400}, "<html>Bad request</html>", "unknown", "resend", "unknown", "resend"},
    {"400, do retry", {.status = 400, .should_retry = SHOULD_RETRY_YES}, INVALID, "unknown", "resend", "unknown", "resend"},
    {"500", {.status = 500}, API_ERROR, "unknown", "resend", "unknown", "resend"},
    {"replayed 500", {.status = 500, .replayed = true}, API_ERROR, "unknown", "wait", "unknown", "resend"},
    {"500, do not retry", {.status = 500, .should_retry = SHOULD_RETRY_NO}, API_ERROR, "unknown", "wait", "unknown", "wait"},
    {"key conflict", {.status = 400}, STRIPE_ERROR("idempotency_error", ""), "unknown", "wait", "unknown", "wait"},
    {"400", {.status = 400}, INVALID, "refused", "none", "refused", "none"},
    {"404", {.status = 404}, INVALID, "refused", "none", "refused", "none"},
    {"402 with nothing made", {.status = 402}, STRIPE_ERROR("card_error", ""), "refused", "none", "refused", "none"},
};
/* clang-format on */

static void check_row(const Row *row, const char *path, const char *state, const char *next)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", path, "{}");
    attempt(&story, row->head, row->body);
    cr_expect_str_eq(state_names[story.operation->state], state, "%s on %s is %s", row->name, path,
                     state_names[story.operation->state]);
    cr_expect_str_eq(operation_next_action(story.operation, START), next, "%s on %s", row->name,
                     path);
}

Test(replies, each_ending_gives_its_state_and_advice)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        check_row(&rows[i], "/v1/payment_intents", rows[i].v1_state, rows[i].v1_next);
        check_row(&rows[i], "/v2/core/accounts", rows[i].v2_state, rows[i].v2_next);
    }
}

Test(replies, a_whole_success_is_executed)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    attempt(&story, (Reply){.status = 200}, PAID);
    assert_state(story, "executed");
    assert_result(story, "succeeded");
    cr_assert_str_eq(story.operation->object_id, "pi_1");
    cr_assert_eq(story.moment.findings->len, 0);
}

Test(replies, a_decline_that_leaves_an_intent_is_executed_and_failed)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    attempt(&story, (Reply){.status = 402}, DECLINED);
    assert_state(story, "executed");
    assert_result(story, "failed");
}

Test(replies, a_declined_subscription_made_no_subscription)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/subscriptions", "{}");
    attempt(&story, (Reply){.status = 402}, DECLINED);
    assert_state(story, "refused");
}

Test(replies, a_declined_invoice_payment_is_about_the_invoice)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/invoices/in_1/pay", "{}");
    attempt(&story, (Reply){.status = 402}, DECLINED);
    assert_result(story, "failed");
    cr_assert_str_eq(story.operation->object_id, "in_1");
}

Test(replies, after_doubt_only_a_saved_refusal_refuses)
{
    static const struct {
        const char *path;
        Reply head;
        const char *state;
    } cases[] = {
        {"/v1/refunds", {.status = 400}, "unknown"},
        {"/v1/refunds", {.status = 400, .replayed = true}, "refused"},
        {"/v1/refunds", {.status = 402}, "refused"},
        {"/v2/core/accounts", {.status = 400, .replayed = true}, "unknown"},
        {"/v2/core/accounts", {.status = 402}, "unknown"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = story_of(WAY_RECORDED, "POST", cases[i].path, "{}");
        attempt(&story, (Reply){0}, NULL);
        attempt(&story, cases[i].head, INVALID);
        cr_expect_str_eq(state_names[story.operation->state], cases[i].state, "case %zu", i);
    }
}

Test(replies, a_403_that_closeout_saw_itself_refuses)
{
    g_auto(Story) story = payment_story(WAY_SENT);
    attempt(&story, (Reply){.status = 403}, INVALID);
    assert_state(story, "refused");
}

Test(replies, a_refusal_waits_for_an_attempt_that_is_still_out)
{
    g_auto(Story) story = payment_story(WAY_GATEWAY);
    operation_attempt_began(story.operation, START + MINUTE, &story.moment);
    attempt(&story, (Reply){.status = 400}, INVALID);
    assert_state(story, "pending");
    time_passes(&story, 2 * MINUTE);
    assert_state(story, "unknown");
}

Test(replies, resends_back_off_and_end_with_the_window)
{
    g_auto(Story) story = payment_story(WAY_SENT);
    Millis last_pause = 0;
    while (story.operation->send_at) {
        time_passes(&story, story.operation->send_at - story.moment.now);
        cr_assert_lt(story.moment.now, story.operation->retry_until);
        attempt(&story, (Reply){.status = 503}, NULL);
        Millis pause =
            story.operation->send_at ? story.operation->send_at - story.moment.now : last_pause;
        cr_assert_geq(pause, last_pause);
        last_pause = pause;
    }
    cr_assert(story.operation->attempts > 10 && story.operation->attempts < 40);
    assert_state(story, "unknown");
}

Test(replies, a_200_that_shows_no_object_does_not_say_that_a_confirm_paid)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/payment_intents/pi_1/confirm", "{}");
    attempt(&story, (Reply){.status = 200}, "{'status':'processing'}");
    assert_result(story, "processing");
    event_shows(&story, "payment_intent.payment_failed", 1, "op_1",
                INTENT("pi_1", 0, "requires_payment_method", "'last_payment_error':{}"));
    assert_result(story, "failed");
}
