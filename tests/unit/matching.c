#include "story.h"

#define NO_STAMP "'metadata':{}"

Test(matching, needs_the_stamp_or_the_key_on_the_right_type)
{
    static const struct {
        const char *key, *object;
        Match match;
    } cases[] = {
        {NULL, INTENT("pi_1", 0, "succeeded", STAMP), MATCH_PROOF},
        {"op_1", INTENT("pi_1", 0, "succeeded", NO_STAMP), MATCH_KEY},
        {"other", INTENT("pi_1", 0, "succeeded", NO_STAMP), MATCH_NONE},
        {NULL, INTENT("pi_1", 0, "succeeded", "'metadata':{'closeout_operation':'OP_1'}"),
         MATCH_NONE},
        {NULL, "{'id':'ch_1','object':'charge'," STAMP "}", MATCH_RELATED},
        {"op_1", "{'id':'ch_1','object':'charge'}", MATCH_RELATED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Story) story = payment_story(WAY_RECORDED);
        cr_expect_eq(event_shows(&story, "x", 0, cases[i].key, cases[i].object), cases[i].match,
                     "case %zu", i);
        cr_expect_eq(story.operation->state == STATE_EXECUTED, cases[i].match >= MATCH_KEY,
                     "case %zu", i);
    }
}

Test(matching, another_accounts_object_closes_nothing_but_rules_out_absent)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    story.operation->account = "acct_connected";
    cr_assert_eq(event_shows(&story, "x", 0, "op_1", INTENT("pi_1", 0, "succeeded", NO_STAMP)),
                 MATCH_NONE);
    assert_state(story, "pending");
    event_shows(&story, "x", 0, NULL, INTENT("pi_1", 0, "succeeded", STAMP));
    assert_state(story, "review");
    cr_assert(has_finding(&story, FINDING_MISMATCH));
}

Test(matching, a_callers_key_counts_only_while_stripe_remembers_it)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    story.operation->callers_key = true;
    const char *object = INTENT("pi_1", 0, "succeeded", NO_STAMP);
    cr_assert_eq(event_shows(&story, "x", -3600, "op_1", object), MATCH_NONE);
    cr_assert_eq(event_shows(&story, "x", 25 * 3600, "op_1", object), MATCH_NONE);
    cr_assert_eq(event_shows(&story, "x", 60, "op_1", object), MATCH_KEY);
}

Test(matching, the_result_follows_the_catalogue)
{
    /* clang-format off */
    static const struct { const char *path, *type, *fields, *event, *result; } cases[] = {
        {"payment_intents", "payment_intent", "'status':'requires_payment_method'", "x", "processing"},
        {"payment_intents", "payment_intent", "'status':'requires_payment_method','last_payment_error':{}", "x", "failed"},
        {"payment_intents", "payment_intent", "'status':'requires_capture'", "x", "processing"},
        {"payment_intents", "payment_intent", "'status':'canceled'", "x", "failed"},
        {"payment_intents", "payment_intent", "'status':'not_yet_invented'", "x", "processing"},
        {"charges", "charge", "'status':'succeeded','captured':true", "x", "succeeded"},
        {"charges", "charge", "'status':'succeeded','captured':false", "x", "processing"},
        {"refunds", "refund", "'status':'pending'", "x", "processing"},
        {"payouts", "payout", "'status':'paid'", "x", "succeeded"},
        {"transfers", "transfer", "'reversed':false", "x", "succeeded"},
        {"customers", "customer", "'name':null", "customer.deleted", "succeeded"},
        {"invoices", "invoice", "'status':'open'", "invoice.payment_failed", "processing"},
        {"invoices", "invoice", "'status':'draft'", "invoice.deleted", "failed"},
        {"subscriptions", "subscription", "'status':'incomplete'", "x", "processing"},
        {"subscriptions", "subscription", "'status':'canceled'", "customer.subscription.deleted", "succeeded"},
        {"subscriptions", "subscription", "'status':'incomplete_expired'", "x", "failed"},
        {"checkout/sessions", "checkout.session", "'status':'complete','payment_status':'unpaid'", "x", "processing"},
        {"checkout/sessions", "checkout.session", "'status':'complete','payment_status':'paid'", "x", "succeeded"},
        {"checkout/sessions", "checkout.session", "'status':'complete','payment_status':'unpaid'",
         "checkout.session.async_payment_failed", "failed"},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/v1/", cases[i].path, NULL);
        g_autofree char *object = g_strdup_printf("{'id':'x_1','object':'%s',%s," STAMP "}",
                                                  cases[i].type, cases[i].fields);
        g_auto(Story) story = story_of(WAY_RECORDED, "POST", path, "{}");
        event_shows(&story, cases[i].event, 0, NULL, object);
        cr_expect(same(result_names[story.operation->result], cases[i].result), "%s", object);
    }
}

Test(matching, a_later_read_does_not_undo_a_failed_checkout)
{
    const char *session = "{'id':'cs_1','object':'checkout.session','status':'complete','payment_"
                          "status':'unpaid'," STAMP "}";
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/checkout/sessions", "{}");
    event_shows(&story, "checkout.session.async_payment_failed", 5, NULL, session);
    list_shows(&story, 100, session);
    assert_result(story, "failed");
}

Test(matching, a_refund_that_fails_later_is_a_reversal)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/refunds", "{}");
    attempt(&story, (Reply){.status = 200}, "{'id':'re_1','object':'refund','status':'succeeded'}");
    cr_assert_eq(event_shows(&story, "refund.failed", 400000, NULL,
                             "{'id':'re_1','object':'refund','status':'failed'}"),
                 MATCH_FOLLOWED);
    assert_result(story, "failed");
    cr_assert(has_finding(&story, FINDING_REVERSAL));
}

Test(matching, of_two_objects_the_older_is_kept_and_the_other_is_a_duplicate)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    event_shows(&story, "x", 5, NULL, INTENT("pi_a", 5, "succeeded", STAMP));
    event_shows(&story, "x", 6, NULL, INTENT("pi_b", 1, "processing", STAMP));
    cr_assert_str_eq(story.operation->object_id, "pi_b");
    assert_result(story, "processing");
    cr_assert(has_finding(&story, FINDING_DUPLICATE));
}

Test(matching, another_amount_or_currency_is_a_mismatch)
{
    const char *requests[] = {"{'amount':1300.0,'currency':'usd'}",
                              "{'amount':1200,'currency':'eur'}",
                              "{'amount':'1200','currency':'USD'}"};
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/payment_intents", requests[i]);
        event_shows(&story, "x", 0, NULL, INTENT("pi_1", 0, "succeeded", STAMP));
        cr_expect_eq(has_finding(&story, FINDING_MISMATCH), i < 2, "%s", requests[i]);
    }
}

Test(matching, an_objects_state_does_not_show_that_this_action_ran)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/payment_intents/pi_1/cancel", "{}");
    attempt(&story, (Reply){0}, NULL);
    event_shows(&story, "payment_intent.canceled", 1, "another",
                INTENT("pi_1", 0, "canceled", NO_STAMP));
    event_shows(&story, "payment_intent.canceled", 1, "op_1",
                INTENT("pi_2", 0, "canceled", NO_STAMP));
    assert_state(story, "unknown");
    event_shows(&story, "payment_intent.canceled", 1, "op_1",
                INTENT("pi_1", 0, "canceled", NO_STAMP));
    assert_result(story, "succeeded");
}

Test(matching, a_confirm_keeps_the_result_of_its_own_event)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/payment_intents/pi_1/confirm", "{}");
    event_shows(&story, "payment_intent.payment_failed", 1, "op_1",
                INTENT("pi_1", 0, "requires_payment_method", NO_STAMP));
    event_shows(&story, "payment_intent.succeeded", 9, "next",
                INTENT("pi_1", 0, "succeeded", NO_STAMP));
    assert_result(story, "failed");
}

Test(matching, a_delete_is_shown_by_the_objects_state)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "DELETE", "/v1/subscriptions/sub_1", "{}");
    attempt(&story, (Reply){0}, NULL);
    list_shows(&story, 5, "{'id':'sub_1','object':'subscription','status':'active'}");
    assert_state(story, "unknown");
    list_shows(&story, 9, "{'id':'sub_1','object':'subscription','status':'canceled'}");
    assert_result(story, "succeeded");
}

Test(matching, after_a_key_conflict_the_key_alone_gives_review)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    attempt(&story, (Reply){.status = 400}, STRIPE_ERROR("idempotency_error", ""));
    event_shows(&story, "x", 0, "op_1", INTENT("pi_1", 0, "succeeded", NO_STAMP));
    assert_state(story, "review");
    assert_result(story, "none");
}

Test(matching, an_actions_own_failure_event_fails_it)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/payment_intents/pi_1/capture", "{}");
    event_shows(&story, "payment_intent.payment_failed", 1, "op_1",
                INTENT("pi_1", 0, "requires_payment_method", NO_STAMP));
    assert_result(story, "failed");
}

Test(matching, a_creation_event_a_second_late_does_not_undo_a_decline)
{
    g_auto(Story) story = payment_story(WAY_RECORDED);
    attempt(&story, (Reply){.status = 402},
            STRIPE_ERROR("card_error",
                         ",'payment_intent':" INTENT("pi_1", 0, "requires_payment_method", STAMP)));
    event_shows(&story, "payment_intent.created", 1, "op_1",
                INTENT("pi_1", 0, "requires_payment_method", STAMP));
    assert_result(story, "failed");
}

Test(matching, an_object_from_the_future_can_still_change)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/invoices", "{}");
    list_shows(&story, 0,
               "{'id':'in_1','object':'invoice','status':'draft','created':1900000000," STAMP "}");
    event_shows(&story, "invoice.marked_uncollectible", 600, NULL,
                "{'id':'in_1','object':'invoice','status':'uncollectible','created':1900000000}");
    assert_result(story, "failed");
}

Test(matching, a_refused_delete_stays_refused_when_another_call_ends_the_object)
{
    g_auto(Story) story = story_of(WAY_SENT, "DELETE", "/v1/subscriptions/sub_1", "{}");
    attempt(&story, (Reply){.status = 400}, STRIPE_ERROR("invalid_request_error", ""));
    list_shows(&story, 9, "{'id':'sub_1','object':'subscription','status':'canceled'}");
    assert_state(story, "refused");
}

Test(matching, a_declined_action_does_not_fail_the_payment_that_it_acted_on)
{
    g_auto(Story) hold = payment_story(WAY_RECORDED);
    g_auto(Story) raise =
        story_of(WAY_RECORDED, "POST", "/v1/payment_intents/pi_1/increment_authorization", "{}");
    attempt(&raise, (Reply){.status = 402},
            STRIPE_ERROR("card_error",
                         ",'payment_intent':" INTENT("pi_1", 0, "requires_capture", STAMP)));
    operation_saw(hold.operation, raise.evidence->sightings->pdata[0], &hold.moment);
    assert_result(raise, "failed");
    assert_result(hold, "processing");
}

Test(matching, a_child_inside_its_parents_event_has_that_event_as_its_evidence)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/transfers/tr_1/reversals", "{}");
    event_shows(&story, "transfer.reversed", 0, "op_1",
                "{'id':'tr_1','object':'transfer','reversals':{'data':"
                "[{'id':'trr_1','object':'transfer_reversal'," STAMP "}]}}");
    operation_saw(story.operation, story.evidence->sightings->pdata[1], &story.moment);
    g_autofree char *reason = operation_reason(story.operation, START);
    cr_assert_str_eq(reason, "Webhook evt_0 showed trr_1.");
}

Test(matching, a_create_does_not_claim_an_older_object_that_it_updated)
{
    const char *original =
        "{'id':'in_old','object':'invoice','status':'open','created':1799999990}";
    const char *revision =
        "{'id':'in_new','object':'invoice','status':'draft','created':1800000000}";
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/invoices",
                                   "{'from_invoice':{'invoice':'in_old','action':'revision'}}");
    cr_assert_eq(event_shows(&story, "invoice.updated", 0, "op_1", original), MATCH_RELATED);
    cr_assert_eq(event_shows(&story, "invoice.created", 0, "op_1", revision), MATCH_KEY);
    cr_assert_eq(event_shows(&story, "invoice.updated", 0, "op_1", original), MATCH_RELATED);
    cr_assert_eq(event_shows(&story, "invoice.updated", 0, "op_1", revision), MATCH_FOLLOWED);
    cr_assert_not(has_finding(&story, FINDING_DUPLICATE));
}

Test(matching, an_update_is_all_that_announces_a_new_account)
{
    g_auto(Story) story = story_of(WAY_RECORDED, "POST", "/v1/accounts", "{}");
    event_shows(&story, "account.updated", 0, "op_1", "{'id':'acct_1','object':'account'}");
    assert_state(story, "executed");
}
