#include "store/schedules.h"

#include "store/statement.h"

bool schedules_follow(Db *db, const ScheduleSettings *settings, bool every_account, Error *error)
{
    if (every_account)
        db_send(db, SQL_SCHEDULES_SHORTEN,
                DB_ARGS(db_text(settings->event_list), db_int(settings->event_pause),
                        db_int(settings->list_pause)));
    return db_query(db, SQL_SCHEDULES_SYNC,
                    DB_ARGS(db_text(settings->event_list), db_texts(settings->lists),
                            db_int(settings->first_reach / SECOND), db_bool(every_account)),
                    error) != NULL;
}

static void read_schedule(const DbRows *rows, int row, void *item)
{
    *(StoredSchedule *)item = (StoredSchedule){.account = db_get_text(rows, row, "account"),
                                               .path = db_get_text(rows, row, "path"),
                                               .done_second = db_get_int(rows, row, "done_second")};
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

bool schedules_hasten(Db *db, Millis moment, Error *error)
{
    return db_query(db, SQL_SCHEDULES_HASTEN, DB_ARGS(db_int(moment / SECOND)), error) != NULL;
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
