/* Which stretches of an account's lists have been read. What a function gives lasts until its
 * connection is released. */
#pragma once

#include "store/db.h"

/* Unix seconds, with both ends included. */
typedef struct {
    int64_t from, to;
} SecondRange;

typedef struct {
    const char *account, *path;
    SecondRange seconds;
} ListStretch;

/* Of SecondRange, oldest first: the parts of `stretch` that are unread under any of `passes`, which
 * are the filters that together list everything. */
const GPtrArray *coverage_list_gaps(Db *db, const ListStretch *stretch, const GPtrArray *passes,
                                    Error *error);

typedef struct {
    bool running;
    int64_t objects;
    Millis last_ended;
    const char *refusal; /* why one of them failed */
    const char *trouble; /* the last error of one that is still trying */
} ReportReads;

/* Sums up the reads of `stretch` for reports that are under way or have ended after `since`. */
bool coverage_sum_report_reads(Db *db, const ListStretch *stretch, Millis since, ReportReads *reads,
                               Error *error);

/* Whether an object of one of `object_types` that was made in that time is stored. */
bool coverage_find_activity(Db *db, const char *account, const GPtrArray *object_types,
                            SecondRange seconds, bool *active, Error *error);

/* When Closeout began to follow the account's events: now if it has not, and 0 on failure. */
Millis coverage_first_seen(Db *db, const char *account, Error *error);
