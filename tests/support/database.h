/* A database of the test's own, on the server that CLOSEOUT_TEST_DATABASE names. */
#pragma once

#include "support/scratch.h"

#include <libpq-fe.h>

typedef struct {
    const char *name, *url;
    PGconn *connection;
} Database;

/* Dropped when the test ends. */
Database *database_new(void);

/* The same with the schema in it, if tests/run has prepared one. Copying costs far less than
 * migrating. */
Database *database_new_migrated(void);

/* Any other database, or a second connection for holding a lock. */
Database *database_open(const char *url);

/* The same database, reached through something that listens elsewhere. */
const char *database_url_at(const Database *database, const char *host, unsigned port);

/* Makes closeout.now() run this far ahead of the real clock, or behind it. */
void database_shift_clock(Database *database, Millis ahead);

/* Runs statements that must succeed. Gives the first value of the last: "" for no row or NULL. */
const char *sql(Database *database, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define expect_sql(database, wanted, ...) cr_assert_str_eq(sql(database, __VA_ARGS__), wanted)
#define eventually_sql(database, wanted, ...) wait_until(same(sql(database, __VA_ARGS__), wanted))
