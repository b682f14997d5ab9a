/* Does what follows from an import's end. Each step is safe to repeat, so a crash between the end
 * and its conclusion loses nothing. */
#pragma once

#include "core/budget.h"
#include "service/parts.h"

typedef struct {
    const char *id, *account, *path, *filters, *parent_id;
    Purpose purpose;
    Millis began;
    int64_t from, to;
    int64_t top; /* the newest second that it vouches for */
    int64_t pages, objects;
    bool complete, covers, refused, account_gone;
    const char *error;
} EndedImport;

/* Gives how many it concluded, or -1. */
int conclude_imports(Service *service, Db *db, Error *error);
