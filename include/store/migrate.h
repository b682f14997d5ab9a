#pragma once

#include "store/db.h"

/* Runs in the migrations' transaction, after the SQL of all of them. `applied` has the file names
 * of those that were pending. It must not commit. */
typedef bool (*AfterMigrations)(Db *db, const GPtrArray *applied, const void *context,
                                Error *error);

/* Brings the schema up to date in one transaction, however many replicas try at once, and refuses
 * one that is newer than this binary. Gives how many migrations it applied, or -1. */
int db_migrate(DbPool *pool, AfterMigrations after, const void *context, Error *error);

/* How many it would apply, or -1. Writes nothing. */
int db_pending_migrations(Db *db, Error *error);
