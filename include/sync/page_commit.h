/* A page and its checkpoint, in one transaction whose fate is found out if its reply is lost. */
#pragma once

#include "core/evidence.h"
#include "store/checkpoints.h"
#include "sync/worker.h"

typedef enum {
    FATE_COMMITTED,
    FATE_NOT_COMMITTED,
    FATE_UNCERTAIN,
    FATE_FENCED_OUT,
    FATE_REFUSED,
} Fate;

/* Gives FATE_UNCERTAIN once the retries are spent, and never FATE_NOT_COMMITTED. If the commit's
 * reply comes, `*open_windows` becomes the number that the import has open. */
Fate page_commit(const Worker *worker, Evidence *evidence, const Checkpoint *checkpoint,
                 int64_t *open_windows, Error *error);
