/* Has one account's lists read for a report's period, at the cost of only what is missing. */
#pragma once

#include "sync/pacing.h"

typedef struct {
    const char *account;    /* OWN_ACCOUNT, or a connected one */
    const GPtrArray *paths; /* of v1 lists, such as /v1/balance_transactions or /v1/events */
    Millis from, to;        /* `to` is excluded. Nothing is read until a moment after it */
    Millis asked_at; /* the same in every call for one report; older refusals are tried again */
} PeriodRequest;

/* Least hopeful last. */
typedef enum {
    READING_COMPLETE,
    READING_UNDER_WAY,
    READING_HELD_BACK, /* by the read budget */
    READING_REFUSED,   /* by Stripe; `error` has its words */
} ReadingState;

typedef struct {
    const char *path;
    ReadingState state;
    Millis missing_from, missing_to; /* around all that is unread, less `missing_to`; or 0 */
    int64_t objects;                 /* read for reports since `asked_at` */
    const char *error;               /* why it has stopped or is slow, or NULL */
} ListReading;

/* Starts the reads that are missing, and gives a ListReading for each path, in their order. It does
 * not wait: call it again, outside any transaction, while one is READING_UNDER_WAY. The array is
 * the caller's, and its errors last until `db` is released. NULL if the database fails.
 *
 * Events are needed only from when Closeout met the account, and as far back as Stripe keeps them.
 * If the events and balance transactions of a period of up to an hour show that nothing was made in
 * it, the other lists count as read. So an idle hour costs one read beyond the event catch-up. */
GPtrArray *period_read(Pacing *pacing, Db *db, const PeriodRequest *request, Error *error);
