/* Holding a report against the simulator's own books. */
#pragma once

#include "base/json.h"
#include "support/reports.h"

/* A setting, for tests that are not about what reading costs. */
#define AMPLE_READS "CLOSEOUT_READ_BUDGET=100000000"

/* The currencies that are compared. */
#define TRADED_CURRENCIES LIST("usd", "eur", "gbp", "jpy")

typedef struct {
    const char *account; /* a connected account, or NULL */
    int64_t from, to;
    const Reply *report;
} Period;

/* Waits for the reads that the period needs, and writes its report. */
const Reply *report_on(World *world, const Period *period);

/* Fails unless the balances, categories, costs and items of `period->report` are the true ones. */
void expect_true_figures(World *world, const Period *period);

/* The currency's row of the array at `path`, or NULL, in which every figure counts as 0. */
const cJSON *row_in(const Reply *reply, const char *path, const char *currency);
int64_t figure(const cJSON *row, const char *name);
void expect_figure(const Period *period, const char *what, int64_t reported, int64_t truth);

/* The rows of a report's items, without the header. */
const char *items_of(World *world, const Reply *report);
