/* Operations as rows. */
#pragma once

#include "core/operation.h"
#include "store/db.h"

/* From a result with the whole row as `operation`, and `has_open_finding`. The caller frees it. */
Operation *operation_from_row(const DbRows *rows, int row);

/* From its column `replacement`; NULL if that is null. */
Operation *replacement_from_row(const DbRows *rows, int row);

/* Each queues one statement for all of `operations`. An update finds its rows by address, so this
 * transaction must have locked them. */
void operations_insert(Db *db, const GPtrArray *operations);
void operations_update(Db *db, const GPtrArray *operations);

/* For an upgrade, which also changes what is otherwise fixed when an operation is recorded. */
void operations_rewrite(Db *db, const GPtrArray *operations);
