#include "store/operation_figures.h"

#include "core/evidence.h"
#include "store/cursor.h"
#include "store/finding_rows.h"

static void read_group(const DbRows *rows, int row, void *item)
{
    *(OperationGroup *)item = (OperationGroup){.bar = db_get_int(rows, row, "bar"),
                                               .type = db_get_text(rows, row, "type"),
                                               .currency = db_get_text(rows, row, "currency"),
                                               .state = db_get_text(rows, row, "state"),
                                               .result = db_get_text(rows, row, "result"),
                                               .is_money = db_get_bool(rows, row, "is_money"),
                                               .count = db_get_int(rows, row, "count"),
                                               .amount = db_get_text(rows, row, "amount")};
}

const GPtrArray *figures_operations(Db *db, const ReportScope *scope, const GPtrArray *bars,
                                    const GPtrArray *partly_captured, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_FIGURES_OPERATIONS,
                 DB_ARGS(SCOPE_ARGS(scope), db_texts(bars), db_texts(partly_captured)), error);
    return db_read_all(rows, sizeof(OperationGroup), read_group);
}

static void read_open_item(const DbRows *rows, int row, void *item)
{
    *(OpenItem *)item = (OpenItem){.id = db_get_text(rows, row, "id"),
                                   .reference = db_get_text(rows, row, "reference"),
                                   .type = db_get_text(rows, row, "type"),
                                   .state = db_get_text(rows, row, "state"),
                                   .currency = db_get_text(rows, row, "currency"),
                                   .created = db_get_int(rows, row, "created"),
                                   .amount = db_get_int_or(rows, row, "amount", NO_AMOUNT),
                                   .priced = db_get_bool(rows, row, "priced"),
                                   .at_risk = db_get_bool(rows, row, "at_risk")};
}

bool figures_each_open_item(Db *db, const ReportScope *scope,
                            void (*visit)(const void *item, void *context), void *context,
                            Error *error)
{
    return db_each_row(db, SQL_FIGURES_OPEN_ITEMS, DB_ARGS(SCOPE_ARGS(scope)),
                       (DbRowVisitor){sizeof(OpenItem), read_open_item, visit, context}, error);
}

static void read_adjustment(const DbRows *rows, int row, void *item)
{
    *(Adjustment *)item = (Adjustment){.operation_id = db_get_text(rows, row, "operation_id"),
                                       .reference = db_get_text(rows, row, "reference"),
                                       .type = db_get_text(rows, row, "type"),
                                       .currency = db_get_text(rows, row, "currency"),
                                       .was = db_get_text(rows, row, "was"),
                                       .now = db_get_text(rows, row, "now"),
                                       .created = db_get_int(rows, row, "created"),
                                       .at = db_get_int(rows, row, "at"),
                                       .amount = db_get_int(rows, row, "amount"),
                                       .is_money = db_get_bool(rows, row, "is_money")};
}

bool figures_each_adjustment(Db *db, const ReportScope *scope,
                             void (*visit)(const void *adjustment, void *context), void *context,
                             Error *error)
{
    return db_each_row(db, SQL_FIGURES_ADJUSTMENTS, DB_ARGS(SCOPE_ARGS(scope)),
                       (DbRowVisitor){sizeof(Adjustment), read_adjustment, visit, context}, error);
}

static void read_ending(const DbRows *rows, int row, void *item)
{
    *(ErrorEnding *)item =
        (ErrorEnding){.state = db_get_text(rows, row, "state"),
                      .resolved_by = db_get_text(rows, row, "resolved_by"),
                      .count = db_get_int(rows, row, "count"),
                      .failures = db_get_int(rows, row, "failures"),
                      .replays = db_get_int(rows, row, "replays"),
                      .median_seconds = db_get_int_or(rows, row, "median_seconds", NO_AMOUNT),
                      .longest_seconds = db_get_int_or(rows, row, "longest_seconds", NO_AMOUNT)};
}

const GPtrArray *figures_error_endings(Db *db, const ReportScope *scope, Error *error)
{
    const DbRows *rows = db_query(db, SQL_FIGURES_ERROR_ENDINGS, DB_ARGS(SCOPE_ARGS(scope)), error);
    return db_read_all(rows, sizeof(ErrorEnding), read_ending);
}

static void read_server_error(const DbRows *rows, int row, void *item)
{
    *(ServerError *)item = (ServerError){.id = db_get_text(rows, row, "id"),
                                         .reference = db_get_text(rows, row, "reference"),
                                         .state = db_get_text(rows, row, "state"),
                                         .resolved_by = db_get_text(rows, row, "resolved_by"),
                                         .currency = db_get_text(rows, row, "currency"),
                                         .at = db_get_int(rows, row, "first_500_at"),
                                         .failures = db_get_int(rows, row, "failures"),
                                         .replays = db_get_int(rows, row, "replays"),
                                         .seconds = db_get_int_or(rows, row, "seconds", NO_AMOUNT),
                                         .amount = db_get_int_or(rows, row, "amount", NO_AMOUNT)};
}

const GPtrArray *figures_server_errors(Db *db, const ReportScope *scope, Error *error)
{
    const DbRows *rows = db_query(db, SQL_FIGURES_SERVER_ERRORS, DB_ARGS(SCOPE_ARGS(scope)), error);
    return db_read_all(rows, sizeof(ServerError), read_server_error);
}

static void read_finding(const DbRows *rows, int row, void *item)
{
    ListedFinding *listed = item;
    finding_read_row(rows, row, &listed->finding);
    listed->total = db_get_int(rows, row, "total");
    listed->total_open = db_get_int(rows, row, "total_open");
}

const GPtrArray *figures_findings(Db *db, const ReportScope *scope, Error *error)
{
    const DbRows *rows = db_query(db, SQL_FIGURES_FINDINGS, DB_ARGS(SCOPE_ARGS(scope)), error);
    return db_read_all(rows, sizeof(ListedFinding), read_finding);
}

static void read_decision(const DbRows *rows, int row, void *item)
{
    *(ListedDecision *)item =
        (ListedDecision){.operation_id = db_get_text(rows, row, "operation_id"),
                         .reference = db_get_text(rows, row, "reference"),
                         .decision = db_get_text(rows, row, "decision"),
                         .object_id = db_get_text(rows, row, "object_id"),
                         .by = db_get_text(rows, row, "by"),
                         .reason = db_get_text(rows, row, "reason"),
                         .at = db_get_int(rows, row, "at"),
                         .total = db_get_int(rows, row, "total")};
}

const GPtrArray *figures_decisions(Db *db, const ReportScope *scope, Error *error)
{
    const DbRows *rows = db_query(db, SQL_FIGURES_DECISIONS, DB_ARGS(SCOPE_ARGS(scope)), error);
    return db_read_all(rows, sizeof(ListedDecision), read_decision);
}

static void read_missed(const DbRows *rows, int row, void *item)
{
    *(MissedWebhook *)item = (MissedWebhook){.id = db_get_text(rows, row, "id"),
                                             .type = db_get_text(rows, row, "type"),
                                             .object_id = db_get_text(rows, row, "object_id"),
                                             .created = db_get_int(rows, row, "created"),
                                             .total = db_get_int(rows, row, "total")};
}

const GPtrArray *figures_missed_webhooks(Db *db, const ReportScope *scope, const GPtrArray *types,
                                         Error *error)
{
    const DbRows *rows = db_query(db, SQL_FIGURES_MISSED_WEBHOOKS,
                                  DB_ARGS(SCOPE_ARGS(scope), db_texts(types)), error);
    return db_read_all(rows, sizeof(MissedWebhook), read_missed);
}
