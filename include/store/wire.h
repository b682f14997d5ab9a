/* For src/store alone: values in libpq's binary format. */
#pragma once

#include "store/value.h"

#include <libpq-fe.h>

struct DbRows {
    PGresult *result;
};

enum {
    MAX_PARAMS = 64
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

/* A column by position. */
const char *wire_text(const PGresult *result, int row, int column);
int64_t wire_int(const PGresult *result, int row, int column);
