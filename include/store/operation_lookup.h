/* Finding and locking operations. A function that sends only queues its statement: take its answer
 * once the flight has succeeded. No list may be NULL, and an answer may be. */
#pragma once

#include "core/operation.h"
#include "store/db.h"

/* The ways in which evidence and proposals lead to operations. Each is a list of texts. */
typedef struct {
    GPtrArray *ids, *callers_keys, *references;
    GPtrArray *followed_objects;
} OperationNames;

typedef struct FoundOperations FoundOperations;

const FoundOperations *operations_send_lock(Db *db, const OperationNames *names);

/* Locks every operation on one of `objects`, and those whose gateway caller gave one of `keys`. */
const FoundOperations *operations_send_lock_rivals(Db *db, const GPtrArray *objects,
                                                   const GPtrArray *keys);

/* Reads, without a lock, the few operations that matter most among those that guard
 * each request. */
const FoundOperations *operations_send_find_twins(Db *db, const GPtrArray *request_hashes);

/* Gives a list of Operation, which owns them. */
GPtrArray *operations_take(const FoundOperations *found);

/* Whether any operation has one of the keys, or follows one of the objects. */
typedef struct MatchCheck MatchCheck;
const MatchCheck *operations_send_check(Db *db, const OperationNames *names);
bool operations_would_match(const MatchCheck *check);

/* These wait for their answer, and give NULL on failure. Each list owns its items. */
GPtrArray *operations_get(Db *db, const GPtrArray *ids, Error *error);

/* The ids of those whose timers have run out, with at most `resends` that only wait to be sent. */
GPtrArray *operations_due(Db *db, Millis now, int resends, Error *error);
