/* A page and its checkpoint, in one transaction whose fate is found out if its reply is lost. */
#pragma once

#include "core/evidence.h"
#include "sync/window_reader.h"

typedef enum {
    FATE_COMMITTED,
    FATE_NOT_COMMITTED,
    FATE_UNCERTAIN,
    FATE_FENCED_OUT,
    FATE_REFUSED,
} Fate;

/* `outline` is NULL for a restart, which has no page. Gives FATE_UNCERTAIN once the retries are
 * spent, and never FATE_NOT_COMMITTED. */
Fate page_commit(Walk *walk, Evidence *evidence, const PageOutline *outline, const Step *step,
                 Error *error);
