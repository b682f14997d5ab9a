/* Which webhooks have come, and which events came without one. */
#pragma once

#include "store/db.h"

/* Queues a note that webhooks of the event `types` had come by `moment`. */
void webhooks_send_types(Db *db, bool connected, const GPtrArray *types, Millis moment);
bool webhooks_note_latest(Db *db, Millis moment, Error *error);

/* An account's events about objects of `object_types` that came by no webhook, and of which it has
 * not been decided whether the endpoint takes them. */
typedef struct {
    const char *account;
    const GPtrArray *object_types;
} UnjudgedEvents;

typedef struct {
    const char *type;
    bool type_delivered, any_delivered; /* a webhook of this type, or of any, has come lately */
} UnjudgedType;

/* Of UnjudgedType. "Lately" is after `since`. */
const GPtrArray *webhooks_list_unjudged(Db *db, UnjudgedEvents events, Millis since, Error *error);

/* Notes on the events of the types `judged` whether their type is among `expected`. */
bool webhooks_judge(Db *db, UnjudgedEvents events, const GPtrArray *judged,
                    const GPtrArray *expected, Error *error);

typedef struct {
    Millis since;   /* the last webhook, or the installation if none has come */
    int64_t missed; /* the account's own events since then that the endpoint takes */
} Silence;

/* Counts the events about objects of `object_types` that were made before `until`. */
bool webhooks_measure_silence(Db *db, const GPtrArray *object_types, Millis until, Silence *silence,
                              Error *error);
