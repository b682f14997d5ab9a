/* Writing what happened to operations. */
#pragma once

#include "core/operation.h"
#include "store/db.h"

typedef struct {
    const char *operation_id, *kind, *subject; /* together, these are noted only once */
    Millis at;
    const Operation *operation; /* as it stood then; NULL if no operation has that id yet */
    Bytes detail;               /* a JSON object */
} Note;

/* Notes that wait for one statement. */
typedef struct Notes Notes;
Notes *notes_new(void);
void notes_free(Notes *notes);

void notes_add(Notes *notes, const Note *note); /* copies it, unless it has been noted */
bool notes_have(const Notes *notes, const char *operation_id, const char *kind,
                const char *subject);
void notes_send(Db *db, Notes *notes);

/* Queues a read of the attempts that these operations have on record. Once the flight has
 * succeeded, notes_take_attempts makes notes_have know them. */
void notes_send_find_attempts(Db *db, Notes *notes, const GPtrArray *operation_ids);
void notes_take_attempts(Notes *notes);
