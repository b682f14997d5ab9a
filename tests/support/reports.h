/* Days, and the reports of them. */
#pragma once

#include "support/payments.h"

#include <inttypes.h>

/* A setting: the product's default of re-listing the money resources. */
#define WITH_IMPORTS "CLOSEOUT_IMPORT="

enum {
    DAY_SECONDS = DAY / SECOND
};

/* A day is the second at which it begins, in UTC. */
int64_t days_ago(const World *world, int days);

/* Moves to 01:00 on the next day, and gives that day. */
int64_t next_day(World *world);

const Reply *report_of_day(World *world, int64_t day);

/* For a report that depends on reading, which on a busy machine can outlast the request's wait. */
const Reply *report_that_fits(World *world, int64_t day, const char *pattern);

const char *rendered(World *world, const Reply *report, const char *format);

/* Waits until a report's delivery has failed with an error that holds `cause`. */
#define await_failed_delivery(world, cause) \
    wait_until(strstr(get((world)->api, "/v1/reports")->body, cause))

#define await_one_delivery(world)          \
    eventually_sql((world)->database, "1", \
                   "SELECT count(delivered_at) FROM closeout.report_deliveries")
