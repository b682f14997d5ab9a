/* The queue of single objects to read afresh, and of child lists to import. */
#pragma once

#include "core/budget.h"
#include "core/version.h"
#include "store/db.h"

/* A read answers only the asks that were made before it began. */
typedef struct {
    const char *account, *path, *filters;
    int64_t asks;
} FinishedFetch;

/* Queues the fetch's removal. If it has been asked for again, it comes due again instead. */
void fetch_send_finished(Db *db, const FinishedFetch *fetch);

typedef struct {
    FinishedFetch finished; /* names it */
    const char *type, *id;
    Purpose purpose; /* under which an object is read */
    bool for_user;
    bool was_seen; /* without which a 404 may be only a mistaken id */
    int64_t failures;
} ClaimedFetch;

/* Each gives an array of ClaimedFetch, which no other worker takes for the next few seconds. An
 * object's purpose must be in `own` on the account itself, and in `connected` on the others. */
const GPtrArray *fetch_claim_object(Db *db, Purposes own, Purposes connected, Error *error);
const GPtrArray *fetch_claim_lists(Db *db, Error *error);

/* Counts a failure, and leaves the fetch alone until `due`. */
bool fetch_postpone(Db *db, const FinishedFetch *fetch, Millis due, Error *error);

/* A complete read of a list, which showed every object that was made in the seconds `from`
 * to `to`. */
typedef struct {
    const char *account, *type, *path;
    int64_t from, to;
    Version version; /* what it showed has at least this one */
} CompleteList;

/* Queues a fetch of each stored object that the list no longer shows. */
void fetch_send_unlisted(Db *db, const CompleteList *list);
