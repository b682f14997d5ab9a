/* For src/store alone. */
#pragma once

#include "store/statement.h"

/* Rows of a balance type, a currency, an amount and a difference, as funds. NULL for NULL. */
GArray *db_read_funds(const DbRows *rows);
