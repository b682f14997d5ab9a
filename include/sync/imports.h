/* Starting, pausing and resuming imports. The importer's workers do the reading. */
#pragma once

#include "store/imports.h"

#define EVENT_LIST "/v1/events"

/* NULL, 0 and false stand for "not given". */
typedef struct {
    Purpose purpose;
    const char *account; /* required */
    const char *path;    /* required; it picks the kind of cursor */
    const char *filters; /* a query string */
    int64_t from, to;    /* of `created`, in Unix seconds */
    int64_t page_size;
    const char *ending_before;
    bool children;    /* also read the child lists that no parent embeds */
    bool with_events; /* also walk the event list over the same time */
    bool repairs_gap;
} ImportPlan;

/* Refuses what cannot be walked, naming the API's field. */
bool import_plan_check(const ImportPlan *plan, Error *error);

/* Queues the statements that create it. Gives its id, which the caller frees. */
char *import_send(Db *db, const ImportPlan *plan, Millis now);

bool import_pause(Db *db, const char *id, Error *error);
bool import_resume(Db *db, const char *id, Error *error);
