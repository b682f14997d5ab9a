/* An operation as the API and callbacks show it. */
#pragma once

#include "core/operation.h"

/* Its members, into the JSON object that is open in `out`. */
void operation_put_members(GString *out, const Operation *operation, Millis now);

GString *operation_json(const Operation *operation, Millis now);
