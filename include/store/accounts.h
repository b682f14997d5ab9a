/* The connected accounts that Closeout has met, and when something last happened on each. */
#pragma once

#include "store/db.h"

/* Queues a note of the accounts of `sightings`. */
void accounts_send_seen(Db *db, const GPtrArray *sightings, Millis now);
