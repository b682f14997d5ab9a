/* What happened to an operation, as people ask for it. */
#pragma once

#include "store/db.h"
#include "store/page.h"

typedef struct {
    int64_t position;
    const char *kind;
    Millis at;
    const char *state, *result; /* the operation's, just after */
    const char *detail;         /* JSON */
} TimelineItem;

/* Of TimelineItem, oldest first. */
const GPtrArray *timeline_list(Db *db, const char *operation_id, ListPage page, Error *error);
