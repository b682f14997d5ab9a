/* When each account's lists are read again. */
#pragma once

#include "store/coverage.h"

typedef struct {
    const char *event_list;
    const GPtrArray *lists;
    Millis event_pause, list_pause;
    Millis first_reach; /* how far back a new schedule of a list counts as done */
} ScheduleSettings;

/* Gives new accounts their schedules. With `every_account`, the others follow `settings` too. */
bool schedules_follow(Db *db, const ScheduleSettings *settings, bool every_account, Error *error);

typedef struct {
    const char *account, *path;
    int64_t done_second; /* where the last complete run got to */
} StoredSchedule;

/* Of StoredSchedule: some of those that are due and have no run under way. */
const GPtrArray *schedule_list_due(Db *db, Millis now, Error *error);

/* Names the run that begins at `now`. ERROR_CONTENDED if another replica has just begun one. */
bool schedule_start_run(Db *db, const StoredSchedule *schedule, const char *import_id, Millis now,
                        Millis next_run, Error *error);

typedef struct {
    const char *account, *import_id;
    int64_t done_second; /* 0 if the run vouches for nothing */
    const char *error;   /* NULL if it was complete */
    bool account_gone;
} FinishedRun;

bool schedule_finish_run(Db *db, const FinishedRun *run, Error *error);

/* Forgets the coverage of the account of `events`, and has that schedule go on from
 * `resume_second`. Gives, as pointers to strings, those of `types` that the account has objects of.
 */
const GPtrArray *schedule_open_gap(Db *db, const StoredSchedule *events, int64_t resume_second,
                                   const GPtrArray *types, Error *error);

/* Brings forward every schedule that has not yet read up to `moment`. */
bool schedules_hasten(Db *db, Millis moment, Error *error);

typedef struct {
    const char *account, *path; /* of the list of balance transactions */
    Millis now;
    Millis checked_by; /* nothing is due if the account was last asked about after this */
    int64_t page_size;
} FundsQuery;

/* Of SecondRange: where in the list lie the pending transactions that should be available by now.
 */
const GPtrArray *schedule_take_due_funds(Db *db, const FundsQuery *query, Error *error);
