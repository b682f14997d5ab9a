#pragma once

#include "sim/call.h"

/* Whether a routed write's parameters are all known, well-formed and there. False
 * after refusing. */
bool check_write(Call *call);
