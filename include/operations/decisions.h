/* What operators say about an operation. Each waits for its commit. Every function here gives an
 * operation that the caller frees. */
#pragma once

#include "commit/committer.h"
#include "core/facts.h"
#include "service/parts.h"

typedef struct {
    DecisionKind kind;
    const char *object_id; /* for DECISION_EXECUTED on a create; otherwise NULL */
    const char *by, *reason;
    int64_t version; /* of the operation that its author saw, or NO_VERSION; 0 is a real one */
} Decision;

Operation *decide_operation(Service *service, Db *db, const char *id, const Decision *decision,
                            Error *error);
Operation *recheck_operation(Service *service, Db *db, const char *id, const char *by,
                             Error *error);

/* A decision that names no object, as an change for the caller to commit and then g_free. */
Change *decision_change_new(const char *id, const Decision *decision);

/* NULL, with ERROR_NOT_FOUND, if there is none. */
Operation *read_operation(Db *db, const char *id, Error *error);
