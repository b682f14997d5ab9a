/* Stripe's v1 parameters: `a[b][0]=c`, in which every value is a string. */
#pragma once

#include "base/json.h"

/* Adds the form's fields to the object `params`. False if it is malformed. */
bool form_parse(cJSON *params, const char *form);
