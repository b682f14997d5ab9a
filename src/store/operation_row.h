/* Operations, from rows. Only src/store can include this. */
#pragma once

#include "core/operation.h"
#include "store/value.h"

/* From a result with the whole row as `operation`, and `has_open_finding`. The caller frees it. */
Operation *operation_from_row(const DbRows *rows, int row);

/* From its column `replacement`; NULL if that is null. */
Operation *replacement_from_row(const DbRows *rows, int row);
