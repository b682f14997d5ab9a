/* Brings a database from an earlier release up to date: first the SQL of its pending migrations,
 * then their steps in C. All of it is one transaction, so a kill leaves the old schema whole. */
#pragma once

#include "config/config.h"
#include "store/db.h"

/* Gives how many migrations it applied, or -1. */
int upgrade_database(DbPool *pool, const Config *config, Error *error);

/* Queues the changes to one batch of rows with db_send. The rows are freed after it returns. */
typedef void (*UpgradeBatch)(Db *db, const DbRows *rows, const void *context);

/* For steps. `statement` declares the cursor `upgrade`, as upgrade/operations.sql does. The cursor
 * gives the rows as they were when it was declared, whatever `visit` changes. */
bool upgrade_each_batch(Db *db, Statement statement, UpgradeBatch visit, const void *context,
                        Error *error);

/* The steps. */
bool upgrade_blank_stored_data(Db *db, const Config *config, Error *error);
bool upgrade_guards(Db *db, const Config *config, Error *error);
