/* What banks, customers and time do to an object, with no API call:
 * POST /sim/objects/{id}/{step}. */
#pragma once

#include "sim/call.h"

/* The step of this name for the call's object, or NULL. */
const Action *step_named(const Call *call, const char *name);

bool take_step(Call *call);
