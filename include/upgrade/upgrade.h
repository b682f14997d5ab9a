/* Brings a database from an earlier release up to date: first the SQL of its pending migrations,
 * then their steps in C. All of it is one transaction, so a kill leaves the old schema whole. */
#pragma once

#include "config/config.h"
#include "store/db.h"

/* Gives how many migrations it applied, or -1. */
int upgrade_database(DbPool *pool, const Config *config, Error *error);
