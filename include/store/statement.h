/* For src/store alone: statements and their results. */
#pragma once

#include "store/db.h"
#include "store/page.h"

/* Null for WANT_EITHER. */
static inline DbValue db_want(Want want)
{
    return (DbValue){.type = DB_BOOL, .null = want == WANT_EITHER, .number = want == WANT_TRUE};
}

int64_t db_get_int_or(const DbRows *rows, int row, const char *column, int64_t if_null);

/* Each turns rows into structs of `size` bytes, which last as long as the rows. db_read_all gives
 * NULL if `rows` is NULL, and db_read_first also if there are none. */
typedef void (*DbReadRow)(const DbRows *rows, int row, void *item);
const GPtrArray *db_read_all(const DbRows *rows, size_t size, DbReadRow read);
const void *db_read_first(const DbRows *rows, size_t size, DbReadRow read);

/* db_read_first, which fails with ERROR_NOT_FOUND if the `noun` called `id` has no row. */
const void *db_read_found(const DbRows *rows, size_t size, DbReadRow read, const char *noun,
                          const char *id, Error *error);
