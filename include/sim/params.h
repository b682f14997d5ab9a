/* A call's parameters, whose values are strings in v1 and typed in v2. */
#pragma once

#include "base/json.h"

/* A whole number, sent as a string or as a number. */
bool param_is_int(const cJSON *params, const char *name);
int64_t param_int(const cJSON *params, const char *name, int64_t otherwise);
bool param_is_true(const cJSON *params, const char *name);

/* Whether Stripe wants a whole number in a parameter of this name. */
bool param_wants_int(const char *name);

/* Sets each field of `object` that `params` names, giving values their types and merging
 * metadata. Parameters that are not fields, and embedded lists, are left alone. */
void params_apply(cJSON *object, const cJSON *params);
