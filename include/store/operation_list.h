/* Operations by filter, newest first: for the API's list, and for decisions about many at once. */
#pragma once

#include "core/operation.h"
#include "store/db.h"
#include "store/page.h"

/* A member that is left at zero lets every operation through. */
typedef struct {
    const char *state, *result, *reference;
    const char *path; /* in which "*" stands for any one segment, such as an object's id */
    Want needs_decision;
    Millis created_from, created_before;
    const GPtrArray *ids;
} OperationFilter;

/* Of Operation, which the caller frees with the array. `after` is the last operation of the page
 * before, or NULL. */
GPtrArray *operation_list(Db *db, const OperationFilter *filter, const Operation *after,
                          int64_t limit, Error *error);

/* Adds the ids of the operations that `sought` names, as their id, reference, key, request, event
 * or object. They last until the connection is released. */
bool operation_find_ids(Db *db, const char *sought, GPtrArray *ids, Error *error);
