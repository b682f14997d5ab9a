/* Running the rules on a batch, in memory. */
#pragma once

#include "commit/batch.h"

/* Adds each change's subject, or NULL, to `subjects`. It goes back to the database only in two rare
 * cases: for a newer copy of an object that has just been linked, and to learn whether a finding
 * about an operation is new. */
bool decide(Batch *batch, GPtrArray *subjects, Error *error);
