/* Operations as rows. */
#pragma once

#include "core/operation.h"
#include "store/db.h"

/* Each queues one statement for all of `operations`. An update finds its rows by address, so this
 * transaction must have locked them. */
void operations_insert(Db *db, const GPtrArray *operations);
void operations_update(Db *db, const GPtrArray *operations);

/* For an upgrade, which also changes what is otherwise fixed when an operation is recorded. */
void operations_rewrite(Db *db, const GPtrArray *operations);
