#include "support/reports.h"

int64_t days_ago(const World *world, int days)
{
    return (world_now(world) / DAY_SECONDS - days) * DAY_SECONDS;
}

int64_t next_day(World *world)
{
    int64_t day = days_ago(world, -1);
    advance_time(world, (day - world_now(world)) * SECOND + HOUR);
    return day;
}

const Reply *report_of_day(World *world, int64_t day)
{
    return given(world->api, "/v1/reports", "{'from': %" PRId64 "}", day);
}

const Reply *report_that_fits(World *world, int64_t day, const char *pattern)
{
    const Reply *report = NULL;
    Millis give_up = clock_steady() + PATIENCE;
    while (misfit(report = report_of_day(world, day), 201, json("%s", pattern)) &&
           clock_steady() < give_up)
        clock_sleep(SECOND / 4);
    expect(report, 201, "%s", pattern);
    return report;
}

const char *rendered(World *world, const Reply *report, const char *format)
{
    const Reply *page = get(world->api, "/v1/reports/%s?format=%s", at(report, "id"), format);
    cr_assert_eq(page->status, 200, "%s", page->body);
    return page->body;
}
