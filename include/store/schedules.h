/* When each account's lists are read again. */
#pragma once

#include "store/coverage.h"

typedef struct {
    const char *account, *path;
    int64_t done_second; /* where the last complete run got to */
    Millis last_run;
    bool account_gone;
    Millis first_seen, quiet_since; /* of its account */
    int64_t funds_second; /* when the first of a connected account's pending funds are due, or 0 */
} StoredSchedule;

typedef struct {
    const GPtrArray *paths; /* the event list is one of them */
    const char *event_list;
    Millis first_reach; /* how far back a new schedule of any other list counts as done */
} ScheduledLists;

/* Drops the schedules of other lists, and marks every account for schedule_take_unplanned. */
bool schedule_reconsider_all(Db *db, const ScheduledLists *lists, Error *error);

/* Of StoredSchedule: the idle schedules of some accounts that are new, have been active, or have
 * ended a run. Call it in the transaction that brings their next runs forward. */
const GPtrArray *schedule_take_unplanned(Db *db, const ScheduledLists *lists, Error *error);

/* Queues the statement that has it run by `moment` at the latest. */
void schedule_send_run_by(Db *db, const StoredSchedule *schedule, Millis moment);

/* Of StoredSchedule: some of those that are due and have no run under way. */
const GPtrArray *schedule_list_due(Db *db, Millis now, Error *error);

/* Names the run that begins at `now`. `next_run` is 0 for none. ERROR_CONTENDED if another replica
 * has just begun one. */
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
 * `resume_second`. Gives, as pointers to strings, those of `types` that the account has
 * objects of. */
const GPtrArray *schedule_open_gap(Db *db, const StoredSchedule *events, int64_t resume_second,
                                   const GPtrArray *types, Error *error);

typedef struct {
    const char *account, *path; /* of the list of balance transactions */
    Millis now;
    Millis checked_by; /* nothing is due if the account was last asked about after this */
    int64_t page_size;
} FundsQuery;

/* Of SecondRange: where in the list lie the pending transactions that should be available
 * by now. */
const GPtrArray *schedule_take_due_funds(Db *db, const FundsQuery *query, Error *error);
