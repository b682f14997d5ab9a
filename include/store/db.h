/* The one door to PostgreSQL. Statements are the files in src/store/sql: tokens/find.sql is
 * SQL_TOKENS_FIND.
 *
 * db_send only queues; db_sync sends what is queued as one flight and waits for all of it. Outside
 * db_begin and db_commit, each flight is a transaction of its own. A failed flight is rolled back,
 * unless it fails with ERROR_UNAVAILABLE: then it may have committed. */
#pragma once

#include "base/error.h"
#include "store/statements.h"
#include "store/value.h"

typedef struct Db Db;
typedef struct DbPool DbPool;

typedef enum {
    PLAN_EACH_TIME, /* for statements whose best plan depends on their arguments */
    PLAN_ONCE,      /* for index look-ups that run all day */
} DbPlanning;

/* Connects when a connection is first needed, and again after one is lost. */
DbPool *db_pool_new(const char *url, unsigned size, DbPlanning planning);
void db_pool_free(DbPool *pool);

Db *db_acquire(DbPool *pool, Error *error);

/* Rolls back what is open, frees the results and returns the connection to its pool. */
void db_release(Db *db);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Db, db_release)

/* The statement's file, for logs. */
const char *db_statement_name(Statement statement);

/* The rows can be read once the flight has succeeded. An empty table sends nothing. */
const DbRows *db_send(Db *db, Statement statement, DbArgs args);
const DbRows *db_send_table(Db *db, Statement statement, DbTable *table);
bool db_sync(Db *db, Error *error);

/* db_send, then db_sync. NULL on failure. */
const DbRows *db_query(Db *db, Statement statement, DbArgs args, Error *error);

void db_begin(Db *db);
void db_begin_snapshot(Db *db);       /* every statement sees the database as the first one did */
bool db_commit(Db *db, Error *error); /* sends what is queued with it */
void db_rollback(Db *db);

/* Frees the results so far, for a long job on one connection. */
void db_forget(Db *db);

/* How long a flight may take, until the connection is released. The default is 10 seconds. */
void db_set_patience(Db *db, Millis patience);

/* Runs SQL text of many statements, with nothing queued. For migrations. */
bool db_run_script(Db *db, const char *script, Error *error);
