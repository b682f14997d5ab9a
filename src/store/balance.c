#include "store/balance.h"

#include "core/funds.h"
#include "store/fund_rows.h"

GArray *db_read_funds(const DbRows *rows)
{
    if (!rows)
        return NULL;
    GArray *funds = funds_new();
    for (int row = 0; row < db_count(rows); row++) {
        funds_append(funds, db_get_text(rows, row, "balance_type"),
                     db_get_text(rows, row, "currency"), db_get_int(rows, row, "amount"));
        fund_at(funds, row)->difference = db_get_int(rows, row, "difference");
    }
    return funds;
}

void balance_begin(Db *db, const char *account)
{
    db_begin(db);
    db_send(db, SQL_BALANCE_LOCK, DB_ARGS(db_text(account)));
}

static void read_reading(const DbRows *rows, int row, void *item)
{
    *(BalanceReading *)item =
        (BalanceReading){.id = db_get_int(rows, row, "id"),
                         .taken_at = db_get_int(rows, row, "taken_at"),
                         .as_of = db_get_int(rows, row, "as_of"),
                         .error = db_get_text(rows, row, "error"),
                         .denied = db_get_text(rows, row, "denied"),
                         .compared_from = db_get_int(rows, row, "compared_from"),
                         .position = db_get_int(rows, row, "position"),
                         .sound = db_get_bool(rows, row, "sound"),
                         .relist_id = db_get_text(rows, row, "relist_id"),
                         .relisting = db_get_bool(rows, row, "relisting")};
}

bool balance_readings(Db *db, const char *account, BalanceReadings *readings, Error *error)
{
    const DbRows *rows = db_query(db, SQL_BALANCE_READINGS, DB_ARGS(db_text(account)), error);
    const GPtrArray *found = db_read_all(rows, sizeof(BalanceReading), read_reading);
    if (found)
        *readings = (BalanceReadings){found->len > 0 ? found->pdata[0] : NULL,
                                      found->len > 1 ? found->pdata[1] : NULL};
    return found != NULL;
}

GArray *balance_funds(Db *db, const BalanceReading *reading, Error *error)
{
    return db_read_funds(db_query(db, SQL_BALANCE_FUNDS, DB_ARGS(db_int(reading->id)), error));
}

static void send_funds(Db *db, int64_t reading_id, const GArray *funds)
{
    g_autoptr(DbTable) table = db_table_new();
    for (guint i = 0; funds && i < funds->len; i++) {
        const Fund *fund = fund_at(funds, i);
        db_table_add(table, DB_ARGS(db_int(reading_id), db_text(fund->balance_type),
                                    db_text(fund->currency), db_int(fund->amount),
                                    db_int(fund->difference)));
    }
    db_send_table(db, SQL_BALANCE_ADD_FUNDS, table);
}

bool balance_add(Db *db, const char *account, const BalanceReading *reading, const GArray *funds,
                 Error *error)
{
    balance_begin(db, account);
    const DbRows *added =
        db_query(db, SQL_BALANCE_ADD,
                 DB_ARGS(db_text(account), db_time(reading->taken_at), db_time(reading->as_of),
                         db_text(reading->error), db_text(reading->denied)),
                 error);
    if (!added)
        return false;
    send_funds(db, db_get_int(added, 0, "id"), funds);
    return db_commit(db, error);
}

void balance_update(Db *db, const BalanceReading *reading, const GArray *funds)
{
    db_send(db, SQL_BALANCE_UPDATE,
            DB_ARGS(db_int(reading->id), db_time(reading->compared_from), db_int(reading->position),
                    db_bool(reading->sound), db_text(reading->relist_id)));
    db_send(db, SQL_BALANCE_CLEAR_FUNDS, DB_ARGS(db_int(reading->id)));
    send_funds(db, reading->id, funds);
}

GArray *balance_accepted_differences(Db *db, const char *account, Period period, int64_t latest_id,
                                     Error *error)
{
    return db_read_funds(db_query(
        db, SQL_BALANCE_DIFFERENCES,
        DB_ARGS(db_text(account), db_time(period.from), db_time(period.to), db_int(latest_id)),
        error));
}
