/* Background work that only one replica does at a time. */
#pragma once

#include "store/db.h"

#define LEASE_TERM (5 * SECOND)

/* The database's time, by which leases run out. 0 on failure. */
Millis lease_clock(Db *db, Error *error);

/* Takes or renews the lease. Gives its fencing number, 0 if another replica holds it, or -1. */
int64_t lease_hold(Db *db, const char *name, const char *holder, Millis term, Error *error);

/* Gives up every lease of `holder`, so that another replica need not wait for them to run out. */
bool lease_release_all(Db *db, const char *holder, Error *error);
