/* The states of an import, and the changes that a person may make between them. */
#pragma once

#include "base/error.h"
#include "core/budget.h"

typedef enum {
    IMPORT_RUNNING,
    IMPORT_PAUSED,
    IMPORT_COMPLETE,
    IMPORT_FAILED,
} ImportState;
extern const char *const import_state_names[IMPORT_FAILED + 1];

/* Whether import `id` may be paused or resumed, as `wanted` says. Asking for the state that it
 * already has is allowed. */
bool import_may_become(const char *id, Purpose purpose, ImportState current, ImportState wanted,
                       Error *error);
