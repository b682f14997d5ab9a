/* For src/store alone: a result of any size, read in flat memory. */
#pragma once

#include "store/statement.h"

typedef struct {
    size_t size; /* of the struct that `read` fills */
    DbReadRow read;
    void (*visit)(const void *item, void *context); /* the item lasts only for the call */
    void *context;
} DbRowVisitor;

/* Inside a transaction. `statement` declares the cursor `each_row`. */
bool db_each_row(Db *db, Statement statement, DbArgs args, DbRowVisitor visitor, Error *error);
