/* A finding as the API shows it. */
#pragma once

#include "base/bytes.h"
#include "base/clock.h"

typedef struct {
    const char *id, *kind, *message;
    const char *operation_id, *object_id; /* each may be NULL */
    Millis created;
    Millis decided_at; /* 0 while it is open */
    const char *decided_by, *reason;
} StoredFinding;

void finding_put_members(GString *out, const StoredFinding *finding);
