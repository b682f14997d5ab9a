#include "store/movements.h"

#include "store/cursor.h"
#include "store/fund_rows.h"

int64_t movements_take_position(Db *db, Error *error)
{
    const DbRows *taken = db_query(db, SQL_MOVEMENTS_TAKE_POSITION, NO_ARGS, error);
    return taken ? db_get_int(taken, 0, "position") : 0;
}

bool movements_trace(Db *db, const char *account, Period period, Error *error)
{
    DbArgs args = DB_ARGS(db_text(account), db_time(period.from), db_time(period.to));
    return db_query(db, SQL_MOVEMENTS_DESCRIBE, args, error) &&
           db_query(db, SQL_MOVEMENTS_TRACE, args, error);
}

GArray *movements_net(Db *db, const ReportScope *scope, int64_t after, Error *error)
{
    return db_read_funds(
        db_query(db, SQL_MOVEMENTS_SUMS,
                 DB_ARGS(db_text(scope->account), db_time(scope->period.from),
                         db_time(scope->period.to), db_int(after), db_int(scope->position)),
                 error));
}

static void read_movement(const DbRows *rows, int row, void *item)
{
    *(Movement *)item = (Movement){.id = db_get_text(rows, row, "id"),
                                   .balance_type = db_get_text(rows, row, "balance_type"),
                                   .category = db_get_text(rows, row, "category"),
                                   .currency = db_get_text(rows, row, "currency"),
                                   .type = db_get_text(rows, row, "type"),
                                   .source_id = db_get_text(rows, row, "source_id"),
                                   .payout_id = db_get_text(rows, row, "payout_id"),
                                   .description = db_get_text(rows, row, "description"),
                                   .operation_id = db_get_text(rows, row, "operation_id"),
                                   .reference = db_get_text(rows, row, "reference"),
                                   .created = db_get_int(rows, row, "created"),
                                   .available_on = db_get_int(rows, row, "available_on"),
                                   .gross = db_get_int(rows, row, "gross"),
                                   .fee = db_get_int(rows, row, "fee")};
}

const GPtrArray *movements_page(Db *db, const ReportScope *scope, Millis after_time,
                                const char *after_id, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_MOVEMENTS_ITEMS,
                 DB_ARGS(SCOPE_ARGS(scope), db_time(after_time), db_text(after_id)), error);
    return db_read_all(rows, sizeof(Movement), read_movement);
}

bool movements_each_of_payouts(Db *db, const ReportScope *scope, const GPtrArray *payout_ids,
                               int64_t most, void (*visit)(const void *movement, void *context),
                               void *context, Error *error)
{
    return db_each_row(db, SQL_FIGURES_PAYOUT_LINES,
                       DB_ARGS(SCOPE_ARGS(scope), db_texts(payout_ids), db_int(most)),
                       (DbRowVisitor){sizeof(Movement), read_movement, visit, context}, error);
}

static void read_group(const DbRows *rows, int row, void *item)
{
    *(MovementGroup *)item =
        (MovementGroup){.bar = db_get_int(rows, row, "bar"),
                        .balance_type = db_get_text(rows, row, "balance_type"),
                        .currency = db_get_text(rows, row, "currency"),
                        .category = db_get_text(rows, row, "category"),
                        .source_currency = db_get_text(rows, row, "source_currency"),
                        .is_copy = db_get_bool(rows, row, "is_copy"),
                        .tracked = db_get_bool(rows, row, "tracked"),
                        .undone = db_get_bool(rows, row, "undone"),
                        .count = db_get_int(rows, row, "count"),
                        .with_fee = db_get_int(rows, row, "with_fee"),
                        .with_application_fee = db_get_int(rows, row, "with_application_fee"),
                        .gross = db_get_int(rows, row, "gross"),
                        .fee = db_get_int(rows, row, "fee"),
                        .fee_tax = db_get_int(rows, row, "fee_tax"),
                        .fee_application = db_get_int(rows, row, "fee_application"),
                        .source_amount = db_get_int(rows, row, "source_amount")};
}

const GPtrArray *movements_grouped(Db *db, const ReportScope *scope, const GPtrArray *bars,
                                   Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_FIGURES_MOVEMENTS, DB_ARGS(SCOPE_ARGS(scope), db_texts(bars)), error);
    return db_read_all(rows, sizeof(MovementGroup), read_group);
}
