/* The filters that the list of operations shares with decisions about many of them. */
#pragma once

#include "http/fields.h"
#include "store/operation_list.h"

/* Every state but executed and refused, which Stripe itself has shown. */
extern const char *const unproven_state_names[4];

/* clang-format off */
#define OPERATION_FILTER_FIELDS                                                                      \
    {"path", FIELD_TEXT, "Only those with this path at Stripe; * stands for any one segment.", .max = 255}, \
    {"needs_decision", FIELD_BOOL, .help = "Only those that need a person's decision, or that do not."},    \
    {"created", FIELD_RANGE, .help = "Only those recorded in this range."}
/* clang-format on */

/* Reads those fields, and `state`, `result` and `reference`. The filter borrows from `input`. */
bool operation_filter_read(const cJSON *input, OperationFilter *filter, Error *error);

/* Whether a decision about many operations can select by this filter. */
bool operation_filter_suits_bulk(const OperationFilter *filter);
