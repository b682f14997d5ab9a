/* The queue of single objects to read afresh, and of child lists to import. */
#pragma once

#include "store/db.h"

/* A read answers only the asks that were made before it began. */
typedef struct {
    const char *account, *path, *filters;
    int64_t asks;
} FinishedFetch;

/* Queues the fetch's removal. If it has been asked for again, it comes due again instead. */
void fetch_send_finished(Db *db, const FinishedFetch *fetch);
