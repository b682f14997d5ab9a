/* The operations of a report, and the record of what people did about them. Each runs inside the
 * report's snapshot. An amount or a number of seconds that is not known is NO_AMOUNT. */
#pragma once

#include "core/finding_json.h"
#include "store/db.h"
#include "store/report_scope.h"

/* Operations that were alike at the cut-off. */
typedef struct {
    int64_t bar;
    const char *type, *currency, *state, *result;
    bool is_money;
    int64_t count;
    const char *amount; /* in digits, since it can outgrow an integer */
} OperationGroup;

/* `bars` holds the second at which each bar begins, as text. `partly_captured` has the ids of
 * operations that took less than their amount and have no balance transaction to show it. */
const GPtrArray *figures_operations(Db *db, const ReportScope *scope, const GPtrArray *bars,
                                    const GPtrArray *partly_captured, Error *error);

typedef struct {
    const char *id, *reference, *type, *state, *currency;
    Millis created;
    int64_t amount;
    bool priced, at_risk;
} OpenItem;

bool figures_each_open_item(Db *db, const ReportScope *scope,
                            void (*visit)(const void *item, void *context), void *context,
                            Error *error);

typedef struct {
    const char *operation_id; /* NULL for an object with no operation, whose id is the reference */
    const char *reference, *type, *currency, *was, *now;
    Millis created, at;
    int64_t amount;
    bool is_money;
} Adjustment;

bool figures_each_adjustment(Db *db, const ReportScope *scope,
                             void (*visit)(const void *adjustment, void *context), void *context,
                             Error *error);

/* The operations that met a 500 and ended in the same way. */
typedef struct {
    const char *state, *resolved_by;
    int64_t count, failures, replays, median_seconds, longest_seconds;
} ErrorEnding;
const GPtrArray *figures_error_endings(Db *db, const ReportScope *scope, Error *error);

typedef struct {
    const char *id, *reference, *state, *resolved_by, *currency;
    Millis at;
    int64_t failures, replays, seconds, amount;
} ServerError;
const GPtrArray *figures_server_errors(Db *db, const ReportScope *scope, Error *error);

/* In each of these, `total` also counts those beyond the scope's limit. */

typedef struct {
    StoredFinding finding;
    int64_t total, total_open;
} ListedFinding;
const GPtrArray *figures_findings(Db *db, const ReportScope *scope, Error *error);

typedef struct {
    const char *operation_id, *reference, *decision, *object_id, *by, *reason;
    Millis at;
    int64_t total;
} ListedDecision;
const GPtrArray *figures_decisions(Db *db, const ReportScope *scope, Error *error);

typedef struct {
    const char *id, *type, *object_id;
    Millis created;
    int64_t total;
} MissedWebhook;

/* Those about objects of one of `types`. */
const GPtrArray *figures_missed_webhooks(Db *db, const ReportScope *scope, const GPtrArray *types,
                                         Error *error);
