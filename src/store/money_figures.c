#include "store/money_figures.h"

#include "store/cursor.h"

static void read_untracked(const DbRows *rows, int row, void *item)
{
    *(UntrackedMovement *)item =
        (UntrackedMovement){.id = db_get_text(rows, row, "id"),
                            .category = db_get_text(rows, row, "category"),
                            .currency = db_get_text(rows, row, "currency"),
                            .payment_intent = db_get_text(rows, row, "payment_intent"),
                            .created = db_get_int(rows, row, "created"),
                            .amount = db_get_int(rows, row, "amount")};
}

const GPtrArray *figures_untracked(Db *db, const ReportScope *scope, const GPtrArray *categories,
                                   Error *error)
{
    const DbRows *rows = db_query(db, SQL_FIGURES_UNTRACKED,
                                  DB_ARGS(SCOPE_ARGS(scope), db_texts(categories)), error);
    return db_read_all(rows, sizeof(UntrackedMovement), read_untracked);
}

static void read_unbooked(const DbRows *rows, int row, void *item)
{
    *(Unbooked *)item = (Unbooked){.id = db_get_text(rows, row, "id"),
                                   .type = db_get_text(rows, row, "type"),
                                   .status = db_get_text(rows, row, "status"),
                                   .currency = db_get_text(rows, row, "currency"),
                                   .payment_intent = db_get_text(rows, row, "payment_intent"),
                                   .operation_id = db_get_text(rows, row, "operation_id"),
                                   .created = db_get_int(rows, row, "created"),
                                   .captured_at = db_get_int(rows, row, "captured_at"),
                                   .ended_at = db_get_int(rows, row, "ended_at"),
                                   .amount = db_get_int(rows, row, "amount"),
                                   .taken = db_get_int(rows, row, "taken"),
                                   .is_hold = db_get_bool(rows, row, "is_hold"),
                                   .refunded = db_get_bool(rows, row, "refunded"),
                                   .is_copy = db_get_bool(rows, row, "is_copy"),
                                   .intent_status = db_get_text(rows, row, "intent_status"),
                                   .has_charge = db_get_bool(rows, row, "has_charge"),
                                   .charge_is_hold = db_get_bool(rows, row, "charge_is_hold"),
                                   .charge_released = db_get_int(rows, row, "charge_released"),
                                   .has_finding = db_get_bool(rows, row, "has_finding")};
}

bool figures_each_unbooked(Db *db, const ReportScope *scope, Millis since, const GPtrArray *ids,
                           void (*visit)(const void *unbooked, void *context), void *context,
                           Error *error)
{
    return db_each_row(db, SQL_FIGURES_UNBOOKED,
                       DB_ARGS(SCOPE_ARGS(scope), db_time(since), db_texts(ids)),
                       (DbRowVisitor){sizeof(Unbooked), read_unbooked, visit, context}, error);
}

static void read_payout(const DbRows *rows, int row, void *item)
{
    *(Payout *)item =
        (Payout){.id = db_get_text(rows, row, "id"),
                 .status = db_get_text(rows, row, "status"),
                 .currency = db_get_text(rows, row, "currency"),
                 .operation_id = db_get_text(rows, row, "operation_id"),
                 .trace_id = db_get_text(rows, row, "trace_id"),
                 .failure_code = db_get_text(rows, row, "failure_code"),
                 .reconciliation_status = db_get_text(rows, row, "reconciliation_status"),
                 .created = db_get_int(rows, row, "created"),
                 .arrival_date = db_get_int(rows, row, "arrival_date"),
                 .failed_at = db_get_int(rows, row, "failed_at"),
                 .amount = db_get_int(rows, row, "amount"),
                 .concerns_period = db_get_bool(rows, row, "concerns_period"),
                 .automatic = db_get_bool(rows, row, "automatic"),
                 .paid_again = db_get_bool(rows, row, "paid_again"),
                 .lines_read = db_get_bool(rows, row, "lines_read"),
                 .lines_awaited = db_get_bool(rows, row, "lines_awaited"),
                 .lines_error = db_get_text(rows, row, "lines_error")};
}

const GPtrArray *figures_payouts(Db *db, const ReportScope *scope, const GPtrArray *ids,
                                 Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_FIGURES_PAYOUTS, DB_ARGS(SCOPE_ARGS(scope), db_texts(ids)), error);
    return db_read_all(rows, sizeof(Payout), read_payout);
}

static void read_part(const DbRows *rows, int row, void *item)
{
    *(PayoutPart *)item = (PayoutPart){.payout_id = db_get_text(rows, row, "payout_id"),
                                       .type = db_get_text(rows, row, "type"),
                                       .currency = db_get_text(rows, row, "currency"),
                                       .count = db_get_int(rows, row, "count"),
                                       .gross = db_get_int(rows, row, "gross"),
                                       .fee = db_get_int(rows, row, "fee")};
}

const GPtrArray *figures_payout_parts(Db *db, const ReportScope *scope, const GPtrArray *ids,
                                      Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_FIGURES_PAYOUT_SUMS, DB_ARGS(SCOPE_ARGS(scope), db_texts(ids)), error);
    return db_read_all(rows, sizeof(PayoutPart), read_part);
}

static void read_dispute(const DbRows *rows, int row, void *item)
{
    *(Dispute *)item = (Dispute){.id = db_get_text(rows, row, "id"),
                                 .status = db_get_text(rows, row, "status"),
                                 .currency = db_get_text(rows, row, "currency"),
                                 .charge_id = db_get_text(rows, row, "charge_id"),
                                 .reason = db_get_text(rows, row, "reason"),
                                 .created = db_get_int(rows, row, "created"),
                                 .due_by = db_get_int(rows, row, "due_by"),
                                 .closed_at = db_get_int(rows, row, "closed_at"),
                                 .amount = db_get_int(rows, row, "amount"),
                                 .fee = db_get_int(rows, row, "fee"),
                                 .fee_currency = db_get_text(rows, row, "fee_currency")};
}

const GPtrArray *figures_disputes(Db *db, const ReportScope *scope, Error *error)
{
    g_autoptr(GPtrArray) closed = dispute_closed_statuses();
    const DbRows *rows =
        db_query(db, SQL_FIGURES_DISPUTES, DB_ARGS(SCOPE_ARGS(scope), db_texts(closed)), error);
    return db_read_all(rows, sizeof(Dispute), read_dispute);
}
