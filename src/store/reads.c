#include "store/reads.h"

#include "store/statement.h"

bool reads_count(Db *db, ReadCounts *counts, Error *error)
{
    const DbRows *rows = db_query(db, SQL_PACING_READS, NO_ARGS, error);
    *counts = (ReadCounts){0};
    for (int row = 0; row < db_count(rows); row++) {
        int purpose = name_index(purpose_names, PURPOSE_COUNT, db_get_text(rows, row, "purpose"));
        if (purpose < 0)
            continue;
        Spending *spending =
            db_get_bool(rows, row, "connected") ? &counts->connected : &counts->own;
        spending->by_purpose[purpose] = db_get_int(rows, row, "count");
        if (PURPOSE_BIT(purpose) & SEARCH_PURPOSES)
            spending->searches_today += db_get_int(rows, row, "today");
    }
    return rows != NULL;
}

bool reads_count_payments(Db *db, PaymentCounts *counts, Error *error)
{
    const DbRows *row = db_query(db, SQL_PACING_PAYMENTS, NO_ARGS, error);
    if (row)
        *counts = (PaymentCounts){db_get_int(row, 0, "own"), db_get_int(row, 0, "connected")};
    return row != NULL;
}

/* A crash that forgets a count or a turn does no harm, so these do not wait for the disk. */
static const DbRows *query_relaxed(Db *db, Statement statement, DbArgs args, Error *error)
{
    db_send(db, SQL_SESSION_RELAX, NO_ARGS);
    return db_query(db, statement, args, error);
}

Millis reads_take_slot(Db *db, Purpose purpose, bool connected, int64_t rate, Error *error)
{
    const DbRows *slot = query_relaxed(
        db, SQL_PACING_TAKE_SLOT,
        DB_ARGS(db_bool(connected), db_text(purpose_names[purpose]), db_int(rate)), error);
    return slot ? db_get_int(slot, 0, "wait") : -1;
}

bool reads_give_back(Db *db, Purpose purpose, bool connected, Error *error)
{
    return query_relaxed(db, SQL_PACING_GIVE_BACK,
                         DB_ARGS(db_bool(connected), db_text(purpose_names[purpose])),
                         error) != NULL;
}

bool reads_slow_down(Db *db, Error *error)
{
    return query_relaxed(db, SQL_PACING_SLOW_DOWN, NO_ARGS, error) != NULL;
}
