/* Written reports, with their deliveries and sign-offs. */
#pragma once

#include "core/period.h"
#include "store/db.h"
#include "store/owner.h"
#include "store/page.h"

typedef struct {
    const char *report_id, *channel;
    const char *last_error; /* or NULL */
    const char *model;      /* only in one that has been claimed */
    int64_t attempts;
    Millis delivered_at;
} ReportDelivery;

typedef struct {
    const char *report_id, *by, *report_sha256, *items_sha256;
    const char *note; /* or NULL */
    Millis at;
} SignOff;

typedef struct {
    const char *id, *schedule, *account, *timezone;
    Period period;
    Millis created;
    int64_t blocker_count;
    int64_t position;  /* of its last movement; 0 in a report that 0.1.0 wrote */
    const char *model; /* NULL in a list */
} StoredReport;

/* A report's transaction, in which every statement sees the database as the first one did. */
typedef struct {
    Owner owner;
    Millis now;
} Snapshot;
const Snapshot *report_snapshot(Db *db, Millis patience, Error *error);

/* Queues its delivery by each of `channels`. ERROR_CONTENDED if its scheduled period has one. */
bool report_insert(Db *db, const StoredReport *report, const GPtrArray *channels, Error *error);
const StoredReport *report_get(Db *db, const char *id, Error *error);

/* Of StoredReport, newest first. `schedule` and `account` may be NULL. */
const GPtrArray *report_list(Db *db, const char *schedule, const char *account, ListPage page,
                             Error *error);

/* Where the schedule's next period begins: at `otherwise`, if the schedule is new. 0 on failure. */
Millis report_next_period(Db *db, const char *schedule, Millis otherwise, Error *error);

/* Of ReportDelivery and of SignOff, for the reports with these ids. */
const GPtrArray *report_deliveries(Db *db, const GPtrArray *ids, Error *error);
const GPtrArray *report_sign_offs(Db *db, const GPtrArray *ids, Error *error);

/* One that is due, which no other replica takes for `term`. NULL if there is none. */
const ReportDelivery *report_claim_delivery(Db *db, const GPtrArray *channels, Millis term,
                                            Error *error);

/* It worked if `last_error` is NULL. Otherwise it is due again at `retry_at`. */
bool report_settle_delivery(Db *db, const ReportDelivery *delivery, Millis retry_at, Error *error);

/* What has come to light since a report was written. Each is an example's id, or NULL. */
typedef struct {
    const char *transaction_id, *finding_id, *operation_id;
} ReportNews;
const ReportNews *report_news(Db *db, const char *id, Error *error);

/* Queues the statement, which leaves an earlier sign-off as it is. */
void report_sign(Db *db, const SignOff *sign_off);

/* A list that is to be read again in full, after a gap in the events. */
typedef struct {
    const char *path, *import_id;
    const char *error; /* or NULL */
    bool running;
} GapRepair;

/* Of GapRepair: those that are under way, and those of `paths` that have stopped. */
const GPtrArray *report_gap_repairs(Db *db, const char *account, const GPtrArray *paths,
                                    Error *error);
