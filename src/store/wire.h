/* For src/store alone: values in libpq's binary format. */
#pragma once

#include "store/value.h"

#include <libpq-fe.h>

struct DbRows {
    PGresult *result;
    GPtrArray *items; /* what db_read_all made of it */
};

enum {
    MAX_PARAMS = 24
};

typedef struct {
    int count;
    Oid types[MAX_PARAMS];
    const char *values[MAX_PARAMS];
    int sizes[MAX_PARAMS];
    int formats[MAX_PARAMS];
} WireParams;

/* `params` points into `buffer` or `table` afterwards. */
void wire_encode_args(WireParams *params, DbArgs args, GString *buffer);
void wire_encode_table(WireParams *params, DbTable *table);

typedef struct {
    Oid type;
    Bytes bytes; /* none for a null */
} WireField;

/* A column that holds a whole row, which costs PostgreSQL far less than its fields as columns.
 * wire_next_field takes them off its front. */
Bytes wire_record(const DbRows *rows, int row, const char *column);
WireField wire_next_field(Bytes *record);
int64_t wire_number(WireField field); /* a time comes as Millis */
