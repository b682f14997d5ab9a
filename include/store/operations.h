/* Operations as rows. */
#pragma once

#include "core/operation.h"
#include "store/db.h"

/* From a result that has every column of closeout.operations, and has_open_finding. */
Operation *operation_from_row(const DbRows *rows, int row);

/* Each queues one statement for all of `operations`. */
void operations_insert(Db *db, const GPtrArray *operations);
void operations_update(Db *db, const GPtrArray *operations);
