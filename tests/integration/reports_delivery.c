#include "support/reports.h"

#include <unistd.h>

static const char unbroken_chain[] =
    "SELECT count(*) || ' ' || bool_and(period_from = previous) FROM ("
    " SELECT period_from, lag(period_to) OVER (ORDER BY period_from) AS previous"
    " FROM closeout.reports WHERE schedule = '%s') r";

Scenario(reports, three_replicas_write_each_period_once_and_make_up_what_they_missed, .replicas = 3,
         .stopped = true, .settings = {"CLOSEOUT_REPORTS=hourly,daily"})
{
    Receiver *receiver = world_receive_callbacks(world);
    replica_start(world->replica);
    eventually_sql(world->database, "2", "SELECT count(*) FROM closeout.report_schedules");
    replica_stop(world->replica);
    int64_t first_hour = g_ascii_strtoll(
        sql(world->database, "SELECT closeout.unix(max(since)) FROM closeout.report_schedules"),
        NULL, 10);
    next_day(world);
    int64_t today = next_day(world);
    for (int i = 0; i < 3; i++)
        replica_start(&world->replicas[i]);

    /* It is 01:00, and the hour that has just ended is not due until 01:30. */
    unsigned hours = (unsigned)((today - first_hour) / 3600);
    wait_until(receiver_count(receiver) >= hours + 2);
    expect_sql(world->database, "2 true", unbroken_chain, "daily");
    expect_sql(world->database, text("%u true", hours), unbroken_chain, "hourly");
    expect(received(receiver, 0), 200, "{'type': 'report.created', 'data.object': 'report'}");
    expect(get(world->api, "/v1/reports?schedule=daily&limit=1"), 200,
           "{'has_more': true, 'data': [{'to': %" PRId64 ", 'can_close': true}]}", today);

    advance_time(world, 30 * MINUTE);
    eventually_sql(world->database, text("%u true", hours + 1), unbroken_chain, "hourly");
    wait_until(receiver_count(receiver) == hours + 3);
}

Scenario(reports, a_change_of_zone_leaves_no_time_out, .settings = {"CLOSEOUT_REPORTS=daily"})
{
    eventually_sql(world->database, "1", "SELECT count(*) FROM closeout.report_schedules");
    int64_t midnight = next_day(world);
    eventually(world->api, "/v1/reports", "{'data.0.to': %" PRId64 "}", midnight);
    world_set(world, "CLOSEOUT_REPORT_TIMEZONE", "Asia/Tokyo");
    replica_restart(world->replica);
    next_day(world);
    eventually(world->api, "/v1/reports",
               "{'data.0': {'timezone': 'Asia/Tokyo', 'from': %" PRId64 ", 'to': %" PRId64 "}}",
               midnight, midnight + 15 * HOUR / SECOND);
}

Scenario(reports, the_folder_gets_every_format_once_it_can_be_written, .stopped = true,
         .settings = {"CLOSEOUT_REPORTS=none"})
{
    const char *folder = write_file("reports", "A file is in the folder's place.");
    world_set(world, "CLOSEOUT_REPORT_DIR", folder);
    replica_start(world->replica);
    given(world->api, "/v1/reports", "{'from': '2024-01-30', 'deliver': false}");
    const Reply *report = given(world->api, "/v1/reports", "{'from': '2024-01-31'}");
    await_failed_delivery(world, "Cannot make");
    expect(get(world->api, "/v1/reports"), 200, "{'data.1.deliveries': []}");

    cr_assert_eq(unlink(folder), 0);
    await_one_delivery(world);
    for (const char *const *format = LIST("json", "csv", "html"); *format; format++)
        cr_assert_str_eq(read_file(text("%s/closeout-on_demand-2024-01-31-%s.%s", folder,
                                        at(report, "id"), *format)),
                         rendered(world, report, *format));
}

Scenario(reports, users_text_stays_text_in_the_sheet_and_the_page)
{
    int64_t day = next_day(world);
    for (const char *const *reference = LIST("=1+1", " @SUM(A1)", "00123", "a;=2+2;", "a,\\\"b\\\"",
                                             "<script>alert(1)</script>");
         *reference; reference++)
        given_recorded(world, *reference, "/v1/payment_intents", payment_of(1200, "usd"));
    const Reply *report = report_of_day(world, day);

    const Reply *sheet = get(world->api, "/v1/reports/%s?format=csv", at(report, "id"));
    cr_assert_str_eq(header_of(sheet, "Content-Type"), "text/csv; charset=utf-8");
    cr_assert(g_str_has_prefix(sheet->body, "\xEF\xBB\xBF"));
    for (const char *const *cell = LIST("\n\"'=1+1\",", ",\"'=1+1 is pending", "\n\"' @SUM(A1)\",",
                                        "\n\"'00123\",", "\n\"a;'=2+2;\",", "\n\"a,\"\"b\"\"\",");
         *cell; cell++)
        expect_contains(sheet->body, *cell);

    const char *page = rendered(world, report, "html");
    expect_contains(page, "&lt;script&gt;alert(1)&lt;/script&gt;");
    expect_contains(page, "<h3>Money in doubt</h3>");
    cr_assert(!strstr(page, "<script") && !strstr(page, "src=") && !strstr(page, "href="));
}

Scenario(reports, settings_that_could_not_work_are_refused_at_start, .stopped = true)
{
    for (const char *const *setting =
             LIST("CLOSEOUT_REPORTS=yearly", "CLOSEOUT_REPORT_TIME=25:00",
                  "CLOSEOUT_REPORT_TIMEZONE=New_York", "CLOSEOUT_SMTP_URL=smtp://127.0.0.1:25",
                  "CLOSEOUT_REPORT_TO=books@example.com");
         *setting; setting++) {
        Outcome outcome = run(LIST(program_path("closeout"), "serve"),
                              joined(replica_settings(world->replica), LIST(*setting)));
        cr_assert_neq(outcome.status, 0);
        expect_contains(outcome.errors, text("%.*s", (int)strcspn(*setting, "="), *setting));
    }
}
