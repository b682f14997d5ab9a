/* Stripe's balance transactions, in the narrow form that reports add up. */
#pragma once

#include "store/db.h"
#include "store/report_scope.h"

typedef struct {
    const char *id, *balance_type, *category, *currency;
    const char *type, *source_id, *payout_id, *description, *operation_id, *reference; /* or NULL */
    Millis created, available_on;
    int64_t gross, fee;
} Movement;

/* A position that every stored movement lies below and every later one above, or 0 on failure.
 * Inside a transaction, it also keeps movements from being stored until that ends. */
int64_t movements_take_position(Db *db, Error *error);

/* Completes the period's movements with the sources and operations that were stored after them. */
bool movements_trace(Db *db, const char *account, Period period, Error *error);

/* The net of the scope's movements that lie above the position `after`, as funds (core/funds.h). */
GArray *movements_net(Db *db, const ReportScope *scope, int64_t after, Error *error);

/* Of Movement: the scope's next ones by time and id. `after_id` is NULL for the first. */
const GPtrArray *movements_page(Db *db, const ReportScope *scope, Millis after_time,
                                const char *after_id, Error *error);

/* Visits, in order of time, the first `most` transactions that each of these payouts paid out. */
bool movements_each_of_payouts(Db *db, const ReportScope *scope, const GPtrArray *payout_ids,
                               int64_t most, void (*visit)(const void *movement, void *context),
                               void *context, Error *error);

/* Movements that are alike in all of the members before `count`. */
typedef struct {
    int64_t bar;
    const char *balance_type, *currency, *category;
    const char *source_currency; /* what the customer paid in */
    bool is_copy;                /* a connected account's side of a transfer */
    bool tracked;                /* an operation is behind them */
    bool undone;                 /* their source failed before the cut-off */
    int64_t count, with_fee, with_application_fee;
    int64_t gross, fee, fee_tax, fee_application, source_amount;
} MovementGroup;

/* Of MovementGroup. `bars` holds the second at which each bar begins, as text. */
const GPtrArray *movements_grouped(Db *db, const ReportScope *scope, const GPtrArray *bars,
                                   Error *error);
