/* Statements and their results. Only src/store can include this. The statements are the files in
 * src/store/sql: tokens/find.sql is SQL_TOKENS_FIND. */
#pragma once

#include "store/db.h"
#include "store/page.h"
#include "store/statements.h"
#include "store/value.h"

/* The statement's file, for logs. */
const char *db_statement_name(Statement statement);

/* Each only queues. The rows can be read once the flight has succeeded. An empty table sends
 * nothing. */
const DbRows *db_send(Db *db, Statement statement, DbArgs args);
const DbRows *db_send_table(Db *db, Statement statement, DbTable *table);

/* db_send, then db_sync. NULL on failure. */
const DbRows *db_query(Db *db, Statement statement, DbArgs args, Error *error);

/* Runs SQL text of many statements, with nothing queued. For migrations. */
bool db_run_script(Db *db, const char *script, Error *error);

/* Null for WANT_EITHER. */
static inline DbValue db_want(Want want)
{
    return (DbValue){.type = DB_BOOL, .null = want == WANT_EITHER, .number = want == WANT_TRUE};
}

/* Each turns rows into structs of `size` bytes, which last as long as the rows. db_read_all gives
 * NULL if `rows` is NULL, and db_read_first also if there are none. */
typedef void (*DbReadRow)(const DbRows *rows, int row, void *item);
const GPtrArray *db_read_all(const DbRows *rows, size_t size, DbReadRow read);
const void *db_read_first(const DbRows *rows, size_t size, DbReadRow read);

/* db_read_first, which fails with ERROR_NOT_FOUND if the `noun` called `id` has no row. */
const void *db_read_found(const DbRows *rows, size_t size, DbReadRow read, const char *noun,
                          const char *id, Error *error);
