/* What the tests of reports share. */
#pragma once

#include "support/world.h"

#include <inttypes.h>

/* A setting: the product's default of re-listing the money resources. */
#define WITH_IMPORTS "CLOSEOUT_IMPORT="

enum {
    DAY_SECONDS = DAY / SECOND
};

/* Moves to 01:00 on the next UTC day, and gives the second at which that day began. */
static inline int64_t next_day(World *world)
{
    int64_t start = (world_now(world) / DAY_SECONDS + 1) * DAY_SECONDS;
    advance_time(world, (start - world_now(world)) * SECOND + HOUR);
    return start;
}

static inline const Reply *report_of_day(World *world, int64_t start)
{
    return given(world->api, "/v1/reports", "{'from': %" PRId64 "}", start);
}

/* For a report that depends on reading, which on a busy machine can outlast the request's wait. */
static inline const Reply *report_that_fits(World *world, int64_t start, const char *pattern)
{
    const Reply *report = NULL;
    Millis give_up = clock_steady() + PATIENCE;
    while (misfit(report = report_of_day(world, start), 201, json("%s", pattern)) &&
           clock_steady() < give_up)
        clock_sleep(SECOND / 4);
    expect(report, 201, "%s", pattern);
    return report;
}

static inline const char *rendered(World *world, const Reply *report, const char *format)
{
    const Reply *page = get(world->api, "/v1/reports/%s?format=%s", at(report, "id"), format);
    cr_assert_eq(page->status, 200, "%s", page->body);
    return page->body;
}

/* The parameters of a payment that works. */
static inline const char *payment_of(int amount, const char *currency)
{
    return text("'amount': %d, 'currency': '%s', 'confirm': true, 'payment_method': 'pm_card_visa'",
                amount, currency);
}

static inline const Reply *send_call(World *world, const char *reference, const char *path,
                                     const char *params)
{
    return given(world->api, "/v1/operations",
                 "{'reference': '%s', 'path': '%s', 'params': {%s}, 'send': true}", reference, path,
                 params);
}

static inline const Reply *send_payment(World *world, const char *reference, int amount,
                                        const char *currency)
{
    return send_call(world, reference, "/v1/payment_intents", payment_of(amount, currency));
}
