/* The payments, payouts and disputes of a report. Each runs inside the report's snapshot. */
#pragma once

#include "core/standing.h"
#include "store/db.h"
#include "store/report_scope.h"

/* A payment or a refund with no operation. */
typedef struct {
    const char *id, *category, *currency;
    const char *payment_intent; /* or NULL */
    Millis created;
    int64_t amount;
} UntrackedMovement;

/* Of UntrackedMovement: the first that are in one of `categories`. */
const GPtrArray *figures_untracked(Db *db, const ReportScope *scope, const GPtrArray *categories,
                                   Error *error);

/* Visits each Unbooked that was made from `since` to the cut-off, and the charges `ids`. */
bool figures_each_unbooked(Db *db, const ReportScope *scope, Millis since, const GPtrArray *ids,
                           void (*visit)(const void *unbooked, void *context), void *context,
                           Error *error);

/* Of Payout, oldest first: those that may concern the period, and those with these ids. Their
 * lines have not been counted yet. */
const GPtrArray *figures_payouts(Db *db, const ReportScope *scope, const GPtrArray *ids,
                                 Error *error);

/* A payout's transactions of one type. */
typedef struct {
    const char *payout_id, *type, *currency;
    int64_t count, gross, fee;
} PayoutPart;

const GPtrArray *figures_payout_parts(Db *db, const ReportScope *scope, const GPtrArray *ids,
                                      Error *error);

/* Of Dispute, oldest first: those that may have been open in the period. */
const GPtrArray *figures_disputes(Db *db, const ReportScope *scope, Error *error);
