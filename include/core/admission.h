/* The reference guard: one live operation for each business reference. */
#pragma once

#include "base/error.h"
#include "core/operation.h"

typedef enum {
    ADMIT_NEW,
    ADMIT_KNOWN, /* the same request as before */
    ADMIT_REFUSED,
} Admission;

/* `neighbours` are the stored operations that share the proposal's reference, id or key; others may
 * be among them. `*other` becomes the known operation, the one that a new one replaces, the one in
 * the way, or NULL. */
Admission admit(const Operation *proposal, const GPtrArray *neighbours, Millis now,
                Operation **other, Error *error);
