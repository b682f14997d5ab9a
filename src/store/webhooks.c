#include "store/webhooks.h"

#include "store/statement.h"

void webhooks_send_types(Db *db, bool connected, const GPtrArray *types, Millis moment)
{
    if (types->len > 0)
        db_send(db, SQL_WEBHOOKS_NOTE_TYPES,
                DB_ARGS(db_bool(connected), db_texts(types), db_time(moment)));
}

bool webhooks_note_latest(Db *db, Millis moment, Error *error)
{
    return db_query(db, SQL_INSTALLATION_NOTE_WEBHOOK, DB_ARGS(db_time(moment)), error) != NULL;
}

static void read_unjudged(const DbRows *rows, int row, void *item)
{
    *(UnjudgedType *)item =
        (UnjudgedType){db_get_text(rows, row, "type"), db_get_bool(rows, row, "type_delivered"),
                       db_get_bool(rows, row, "any_delivered")};
}

const GPtrArray *webhooks_list_unjudged(Db *db, UnjudgedEvents events, Millis since, Error *error)
{
    const DbRows *rows = db_query(
        db, SQL_WEBHOOKS_UNJUDGED_TYPES,
        DB_ARGS(db_text(events.account), db_texts(events.object_types), db_time(since)), error);
    return db_read_all(rows, sizeof(UnjudgedType), read_unjudged);
}

bool webhooks_judge(Db *db, UnjudgedEvents events, const GPtrArray *judged,
                    const GPtrArray *expected, Error *error)
{
    return db_query(db, SQL_WEBHOOKS_JUDGE,
                    DB_ARGS(db_text(events.account), db_texts(events.object_types),
                            db_texts(judged), db_texts(expected)),
                    error) != NULL;
}

bool webhooks_measure_silence(Db *db, const GPtrArray *object_types, Millis until, Silence *silence,
                              Error *error)
{
    const DbRows *row =
        db_query(db, SQL_WEBHOOKS_SILENCE, DB_ARGS(db_texts(object_types), db_time(until)), error);
    if (row)
        *silence = (Silence){db_get_int(row, 0, "since"), db_get_int(row, 0, "missed")};
    return row != NULL;
}
