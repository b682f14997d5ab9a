#pragma once

#include "store/db.h"

/* Brings the schema up to date in one transaction, however many replicas try at once, and refuses
 * one that is newer than this binary. Gives how many migrations it applied, or -1. */
int db_migrate(DbPool *pool, Error *error);

/* How many it would apply, or -1. Writes nothing. */
int db_pending_migrations(Db *db, Error *error);
