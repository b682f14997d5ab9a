#include "support/payments.h"

#include <inttypes.h>

Scenario(console, works_in_chromium, .settings = {"CLOSEOUT_SETTLE_AFTER=1s"})
{
    expect_exit(run_node(world, "console/console.test.mjs", NULL), 0);
}

Scenario(console, files_need_no_token_and_carry_a_strict_policy)
{
    const Endpoint *anyone = with_token(world->api, NULL);
    for (const char *const *path = LIST("/", "/console/pages/overview.js"); *path; path++) {
        const Reply *file = get(anyone, "%s", *path);
        const char *policy = header_of(file, "Content-Security-Policy");
        cr_assert_eq(file->status, 200);
        cr_assert(strstr(policy, "default-src 'none'") && strstr(policy, "frame-ancestors 'none'"));
        cr_assert_null(strstr(policy, "unsafe"));
        cr_assert_str_eq(header_of(file, "X-Content-Type-Options"), "nosniff");
        expect(get(world->webhook, "%s", *path), 404, "{}");
    }
    expect(get(anyone, "/console/nothing.js"), 404, "{}");
    expect(get(anyone, "/v1/outcomes"), 401, "{}");
}

/* Moves to half past an hour, so that no period ends during the test. */
static int64_t reach_mid_hour(World *world)
{
    int64_t hour = world_now(world) / 3600 * 3600 + 3600;
    advance_time(world, (hour + 1800 - world_now(world)) * SECOND);
    return hour;
}

Scenario(console, outcomes_are_counted_by_period)
{
    int64_t hour = reach_mid_hour(world);
    given_payment(world, "early", 900, "usd");
    advance_time(world, 2 * HOUR);
    given_payment(world, "late-1", 900, "usd");
    given_payment(world, "late-2", 900, "usd");
    expect(get(world->api, "/v1/outcomes?periods=3"), 200,
           "{'data': [{'from': %" PRId64 ", 'to': %" PRId64 ", 'counts': {'succeeded': 1}},"
           "          {'complete': true, 'counts.succeeded': '(missing)'},"
           "          {'complete': true, 'counts': {'succeeded': 2}}]}",
           hour, hour + 3599);

    const Reply *days = get(world->api, "/v1/outcomes?interval=day&utc_offset=-18000");
    cr_assert_eq(number_at(days, "data.-1.from") % 86400, 18000);
    expect(get(world->api, "/v1/outcomes?periods=101"), 400, "{'error.param': 'periods'}");
}
