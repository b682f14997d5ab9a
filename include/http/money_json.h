#pragma once

#include "store/status.h"

/* Appends the sums as the array `key`, and the member "unpriced". */
void put_money_totals(GString *out, const char *key, const MoneyTotals *totals);
