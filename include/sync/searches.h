/* Looks for unknown operations. All that are open on one list and account share one search, so the
 * cost follows pages, not operations. */
#pragma once

#include "sync/import_endings.h"

/* Starts a search of each list on which operations are due. Gives how many, or -1. */
int reconciler_start_searches(Service *service, Db *db, Error *error);

/* Tells the operations that waited for a search how it ended. */
bool reconciler_conclude(Service *service, Db *db, const EndedImport *search, Error *error);
