#include "store/schedules.h"

#include "store/statement.h"

static void read_schedule(const DbRows *rows, int row, void *item)
{
    *(StoredSchedule *)item =
        (StoredSchedule){.account = db_get_text(rows, row, "account"),
                         .path = db_get_text(rows, row, "path"),
                         .done_second = db_get_int(rows, row, "done_second"),
                         .last_run = db_get_int(rows, row, "last_run"),
                         .account_gone = db_get_bool(rows, row, "account_gone"),
                         .first_seen = db_get_int(rows, row, "first_seen"),
                         .quiet_since = db_get_int(rows, row, "quiet_since"),
                         .funds_second = db_get_int(rows, row, "funds_second")};
}

bool schedule_reconsider_all(Db *db, const ScheduledLists *lists, Error *error)
{
    return db_query(db, SQL_SCHEDULES_RECONSIDER, DB_ARGS(db_texts(lists->paths)), error) != NULL;
}

const GPtrArray *schedule_take_unplanned(Db *db, const ScheduledLists *lists, Error *error)
{
    const DbRows *rows = db_query(db, SQL_SCHEDULES_TAKE_ACCOUNTS,
                                  DB_ARGS(db_texts(lists->paths), db_text(lists->event_list),
                                          db_int(lists->first_reach / SECOND)),
                                  error);
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    for (int row = 0; row < db_count(rows); row++)
        g_ptr_array_add(accounts, (char *)db_get_text(rows, row, "id"));
    if (accounts->len > 0)
        rows = db_query(db, SQL_SCHEDULES_OF_ACCOUNTS,
                        DB_ARGS(db_texts(accounts), db_text(lists->event_list)), error);
    return db_read_all(rows, sizeof(StoredSchedule), read_schedule);
}

void schedule_send_run_by(Db *db, const StoredSchedule *schedule, Millis moment)
{
    db_send(db, SQL_SCHEDULES_BRING_FORWARD,
            DB_ARGS(db_text(schedule->account), db_text(schedule->path), db_time(moment)));
}

const GPtrArray *schedule_list_due(Db *db, Millis now, Error *error)
{
    return db_read_all(db_query(db, SQL_SCHEDULES_DUE, DB_ARGS(db_time(now)), error),
                       sizeof(StoredSchedule), read_schedule);
}

bool schedule_start_run(Db *db, const StoredSchedule *schedule, const char *import_id, Millis now,
                        Millis next_run, Error *error)
{
    const DbRows *started = db_query(db, SQL_SCHEDULES_START,
                                     DB_ARGS(db_text(schedule->account), db_text(schedule->path),
                                             db_text(import_id), db_time(now), db_time(next_run)),
                                     error);
    return started && (db_count(started) > 0 ||
                       fail(error, ERROR_CONTENDED, "Another replica has started this run."));
}

bool schedule_finish_run(Db *db, const FinishedRun *run, Error *error)
{
    return db_query(db, SQL_SCHEDULES_FINISH,
                    DB_ARGS(db_text(run->account), db_text(run->import_id),
                            db_int(run->done_second), db_text(run->error),
                            db_bool(run->account_gone)),
                    error) != NULL;
}

static void read_type(const DbRows *rows, int row, void *item)
{
    *(const char **)item = db_get_text(rows, row, "type");
}

const GPtrArray *schedule_open_gap(Db *db, const StoredSchedule *events, int64_t resume_second,
                                   const GPtrArray *types, Error *error)
{
    const DbRows *rows = db_query(db, SQL_SCHEDULES_OPEN_GAP,
                                  DB_ARGS(db_text(events->account), db_text(events->path),
                                          db_int(resume_second), db_texts(types)),
                                  error);
    return db_read_all(rows, sizeof(const char *), read_type);
}

static void read_range(const DbRows *rows, int row, void *item)
{
    *(SecondRange *)item =
        (SecondRange){db_get_int(rows, row, "from_second"), db_get_int(rows, row, "to_second")};
}

const GPtrArray *schedule_take_due_funds(Db *db, const FundsQuery *query, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_SCHEDULES_FUNDS_DUE,
                 DB_ARGS(db_text(query->account), db_text(query->path), db_time(query->now),
                         db_time(query->checked_by), db_int(query->page_size)),
                 error);
    return db_read_all(rows, sizeof(SecondRange), read_range);
}
