/* Flat rows for tables, made from what the model nests. */
#pragma once

#include "base/json.h"

/* Adds rows to the array `rows`, and gives how many more there are that the model left out. */
typedef int64_t (*RowMaker)(const cJSON *section, cJSON *rows);

/* From `balances`: each currency's categories, with the sum of its activity before its payouts. */
int64_t rows_by_category(const cJSON *balances, cJSON *rows);

/* From `costs`: each currency's kinds, then their sum. */
int64_t rows_by_cost(const cJSON *costs, cJSON *rows);

/* From `payouts`. Each row names its `payout`. */
int64_t rows_by_payout_and_type(const cJSON *payouts, cJSON *rows);
int64_t rows_by_payout_line(const cJSON *payouts, cJSON *rows);

/* From the whole model: each blocker, with a `title`, and with its next step parted into `advice`
 * and a `command`. */
int64_t rows_by_exception(const cJSON *report, cJSON *rows);

/* Whether a row of `by_category` counts under `payouts`, and not under `activity`. */
bool row_is_payout(const cJSON *category);
