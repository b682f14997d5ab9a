/* A period's payouts, each tied out to its balance transactions. */
#pragma once

#include "close/checks.h"
#include "store/money_figures.h"

/* Both last until the connection is released. */
typedef struct {
    const GPtrArray *all;   /* of Payout, oldest first, with their lines counted */
    const GPtrArray *parts; /* of PayoutPart */
} Payouts;

/* Reads those of the scope and those that `checks` watches, and shows each to `checks`. */
bool payouts_read(Db *db, const ReportScope *scope, Checks *checks, Payouts *payouts, Error *error);

int64_t payouts_in_transit(const Payouts *payouts, const char *currency, Millis cut_off);
