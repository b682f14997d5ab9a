/* What one of the importer's threads reads and commits with. */
#pragma once

#include "commit/committer.h"
#include "sync/pacing.h"

enum {
    BULK_WORKERS = 12, /* so also how many windows of one import are worth having */
};

typedef struct {
    const Identity *identity;
    Committer *committer;
    Pacing *pacing;
    DbPool *pool;
    Ticker *ticker; /* of all the workers; waking it has another one look for work */
    int64_t commit_retries;
} Worker;
