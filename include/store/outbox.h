/* Callbacks that their receiver has not acknowledged yet. */
#pragma once

#include "store/db.h"

/* An empty list that owns the GStrings added to it. */
GPtrArray *outbox_documents_new(void);

/* Queues a callback of `type` for each GString of JSON in `documents`. Call it in the transaction
 * that the callbacks tell of, so that neither is stored without the other. */
void outbox_add(Db *db, const char *type, const GPtrArray *documents, Millis now);

typedef struct {
    const char *id, *type;
    const char *data; /* JSON */
    Millis created;
    int64_t attempts; /* this one included */
} Callback;

typedef struct {
    char *id;
    char *problem; /* NULL if it was delivered */
    Millis retry_at;
} CallbackEnding;

/* Stores `endings`, and gives up to `limit` Callbacks that are due, which no other replica takes
 * for `term`. It does not wait for the disk, so a crash can only make a callback go out again. */
const GPtrArray *outbox_exchange(Db *db, const GPtrArray *endings, int limit, Millis term,
                                 Error *error);
