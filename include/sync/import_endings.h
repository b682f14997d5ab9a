/* Does what follows from an import's end. Each step is safe to repeat, so a crash between the end
 * and its conclusion loses nothing. */
#pragma once

#include "sync/recurring_reads.h"
#include "sync/searches.h"

/* Gives how many imports it concluded, or -1. */
int import_endings_conclude(Searches *searches, RecurringReads *recurring, const Stripe *stripe,
                            Db *db, Error *error);
