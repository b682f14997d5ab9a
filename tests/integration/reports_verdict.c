#include "support/reports.h"

static void report_500(World *world, const Reply *operation, bool replayed)
{
    given(world->api, path_of(operation, "/attempts"),
          "{'status': 500, 'body': {'error': {'type': 'api_error'}}, 'replayed': %s}",
          replayed ? "true" : "false");
}

static void close_every_finding(World *world)
{
    const Reply *open = get(world->api, "/v1/findings?open=true");
    for (int i = 0; i < number_at(open, "data.#"); i++)
        given(world->api, text("/v1/findings/%s/decisions", at(open, text("data.%d.id", i))),
              "{'reason': 'Seen to.'}");
}

Scenario(reports, an_unknown_operation_blocks_every_day_until_it_is_decided,
         .settings = {"CLOSEOUT_SETTLE_AFTER=240h"})
{
    int64_t day_0 = next_day(world), day_1 = next_day(world);
    const Reply *lost = must_succeed(record_payment(world, "order-7/charge", ""));
    report_500(world, lost, false);
    report_500(world, lost, true);
    report_500(world, lost, true);
    int64_t day_2 = next_day(world), day_3 = next_day(world);

    report_that_fits(world, day_0, "{'can_close': true, 'blockers': []}");
    const Reply *first = report_that_fits(world, day_1, "{'coverage.incomplete': 0}");
    expect(first, 201,
           "{'can_close': false, 'blockers': [{'kind': 'operation', 'id': '%s'}],"
           " 'open_items.at_risk': [{'currency': 'usd', 'amount': 1200}],"
           " 'open_items.data': [{'state': 'unknown', 'carried_forward': false}],"
           " 'server_errors': {'total': 1, 'failures': 1, 'replays': 2, 'data.0.seconds': null}}",
           at(lost, "id"));
    expect_contains(at(first, "blockers.0.next_step"), "closeout operations recheck op_");
    cr_assert_eq((number_at(first, "open_items.data.0.age") + 3600) / DAY_SECONDS, 2);
    expect(report_of_day(world, day_2), 201,
           "{'can_close': false, 'open_items.data': [{'carried_forward': true}]}");

    given(world->api, path_of(lost, "/decisions"),
          "{'decision': 'absent', 'reason': 'Not in the Dashboard.'}");
    next_day(world);
    report_that_fits(
        world, day_3,
        "{'can_close': true, 'open_items.total': 0,"
        " 'decisions.data': [{'decision': 'absent', 'reason': 'Not in the Dashboard.'}],"
        " 'adjustments.data': [{'was': 'unknown', 'now': 'absent', 'amount': 0}]}");
    const Reply *again = report_of_day(world, day_1);
    expect(again, 201,
           "{'can_close': true, 'server_errors.by_ending': [{'resolved_by': 'decision'}]}");
    cr_assert_eq((number_at(again, "server_errors.data.0.seconds") + 3600) / DAY_SECONDS, 2);
}

Scenario(reports, an_absent_operation_blocks_no_close, .settings = {"CLOSEOUT_SETTLE_AFTER=1s"})
{
    int64_t day = next_day(world);
    const Reply *silent = must_succeed(record_payment(world, "order-1/charge", ""));
    next_day(world);
    await_operation(world, silent, "{'state': 'absent'}");
    report_that_fits(world, day, "{'can_close': true, 'open_items.total': 0}");
}

Scenario(reports, lists_are_cut_short_but_sums_and_the_verdict_are_not)
{
    int64_t day = next_day(world);
    for (int i = 0; i < 510; i++)
        given(world->api, path_of(record_payment(world, text("order-%d", i), ""), "/attempts"),
              "{'error': 'timeout'}");
    const Reply *report = report_of_day(world, day);
    expect(report, 201,
           "{'blocker_count': 511, 'blockers.#': 501, 'blockers.0.kind': 'period',"
           " 'open_items': {'total': 510, 'data.#': 500, 'at_risk': [{'amount': 612000}]}}");
    expect_contains(rendered(world, report, "csv"), "Showing 500 of 510.");
    expect_contains(rendered(world, report, "html"), "Showing 500 of 510.");
}

Scenario(reports, a_period_that_has_just_ended_is_read_first, .settings = {WITH_IMPORTS})
{
    const Reply *charge = given(world->sim, "/sim/objects", "{'type': 'charge'}");
    int64_t end = number_at(charge, "created") + 1;
    expect(post(world->api, "/v1/reports", "{'from': %" PRId64 ", 'to': %" PRId64 "}", end - 7200,
                end),
           201, "{'can_close': true, 'untracked.data': [{'id': '%s'}]}", at(charge, "id"));
}

Scenario(reports, a_period_that_was_never_read_is_read_for_its_report,
         .settings = {"CLOSEOUT_IMPORT=charges,prices"})
{
    int64_t day = days_ago(world, 90);
    given(world->sim, "/sim/objects",
          "{'type': 'charge', 'fields': {'status': 'pending', 'created': %" PRId64 "}}", day);
    const char *period = json("{'from': %" PRId64 "}", day);
    const Reply *begun = post(world->api, "/v1/reports/prepare", "%s", period);
    expect(begun, 200, "{'reading': true}");
    cr_assert_lt(number_at(begun, "progress"), 100);
    report_that_fits(world, day, "{'can_close': true, 'untracked.total': 1}");
    expect(post(world->api, "/v1/reports/prepare", "%s", period), 200,
           "{'reading': false, 'progress': 100}");
}

Scenario(reports, with_no_lists_only_what_the_events_cover_can_close)
{
    const Reply *yesterday = post(world->api, "/v1/reports", "{}");
    expect(yesterday, 201, "{'can_close': false, 'blockers': [{'id': '/v1/events'}]}");
    cr_assert_eq(number_at(yesterday, "to") - number_at(yesterday, "from"), DAY_SECONDS);
    expect_contains(at(yesterday, "notes.0"), "CLOSEOUT_IMPORT leaves out /v1/payment_intents");
    given(world->api, at(yesterday, "blockers.0.fix.path"), "%s",
          at(yesterday, "blockers.0.fix.body"));
    report_that_fits(world, number_at(yesterday, "from"), "{'can_close': true}");
}

Scenario(reports, a_list_that_the_key_may_not_read_is_named, .stopped = true,
         .settings = {WITH_IMPORTS})
{
    given(world->sim, "/sim/keys", "{'key': '%s', 'denied': ['/v1/refunds']}", TEST_STRIPE_KEY);
    replica_start(world->replica);
    const Reply *report = report_that_fits(
        world, days_ago(world, 1), "{'can_close': false, 'blockers': [{'id': '/v1/refunds'}]}");
    expect_contains(at(report, "blockers.0.message"), "403");
    expect_contains(at(report, "blockers.0.next_step"), "read permission for refunds");
}

Scenario(reports, no_day_closes_until_a_gap_in_the_events_is_repaired, .settings = {WITH_IMPORTS})
{
    int64_t day = next_day(world);
    report_that_fits(world, day - DAY_SECONDS, "{'can_close': true}");
    replica_stop(world->replica);
    advance_time(world, 33 * DAY);
    given(world->sim, "/sim/faults", "{'kind': '429', 'path': '/v1/invoices', 'count': -1}");
    replica_start(world->replica);
    eventually(world->api, "/v1/findings", "{'data': [{'kind': 'coverage_gap'}]}");
    close_every_finding(world);

    const Reply *report = report_that_fits(
        world, day - 5 * DAY_SECONDS, "{'can_close': false, 'blockers': [{'id': '/v1/invoices'}]}");
    expect_contains(at(report, "blockers.0.message"), "after a gap");
    call(world->sim, "DELETE", "/sim/faults", NULL);
    advance_time(world, HOUR);
    report_that_fits(world, day, "{'can_close': true}");
}

Scenario(reports, payments_that_no_webhook_told_of_are_found_and_told_apart, .no_webhooks = true,
         .settings = {WITH_IMPORTS})
{
    int64_t day = next_day(world);
    next_write(world, "'kind': '500_after', 'count': 8");
    for (int i = 0; i < 8; i++)
        given_payment(world, text("order-%d", i), 1000, "usd");
    for (int i = 0; i < 2; i++)
        given(world->stripe, "/v1/payment_intents", "{%s}", payment_of(250, "usd"));
    advance_time(world, 10 * MINUTE);
    eventually(world->api, "/v1/operations?state=unknown", "{'data': []}");
    next_day(world);

    const Reply *report = report_that_fits(
        world, day,
        "{'blockers': [{'kind': 'finding'}], 'findings.data': [{'kind': 'webhook_silence'}],"
        " 'operations.money': [{'result': 'succeeded', 'count': 8, 'amount': 8000}],"
        " 'server_errors': {'total': 8, 'failures': 8}, 'untracked.total': 2,"
        " 'untracked.money': [{'type': 'payment', 'count': 2, 'amount': 500}]}");
    cr_assert_eq(number_at(report, "missed_webhooks.total"),
                 number_at(get(world->sim, "/sim/objects?type=event"), "total"));
    close_every_finding(world);
    expect(report_of_day(world, day), 201, "{'can_close': true}");
}

Scenario(reports, a_bad_request_names_its_field)
{
    static const struct {
        const char *body, *param;
    } cases[] = {
        {"{'from': '2027-02-30'}", "from"},
        {"{'from': -1}", "from"},
        {"{'from': 1.5}", "from"},
        {"{'to': 1801440000000}", "to"},
        {"{'from': 20270101}", "from"},
        {"{'to': 2027}", "to"},
        {"{'from': 1801440000, 'to': 1801440000}", "to"},
        {"{'from': '2027-02-02', 'to': '2027-02-01'}", "to"},
        {"{'timezone': 'EST+5'}", "timezone"},
        {"{'format': 'pdf'}", "format"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect(post(world->api, "/v1/reports", "%s", cases[i].body), 400, "{'error.param': '%s'}",
               cases[i].param);
    expect(get(world->api, "/v1/reports/rep_none"), 404, "{}");
    expect(get(world->api, "/v1/reports"), 200, "{'data': []}");

    const Reply *widest =
        post(world->api, "/v1/reports?format=html", "{'from': 100000000, 'to': 99999999999}");
    cr_assert_eq(widest->status, 201, "%s", widest->body);
    expect_contains(widest->body, "3 March 1973");
}
