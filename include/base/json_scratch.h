/* An event's tree is hundreds of small allocations that live for microseconds, so they come from
 * one block that each thread reuses. */
#pragma once

#include "base/bytes.h"

/* Call it before any thread starts. Without it, json_parse_briefly is only json_parse. */
void json_scratch_install(void);

/* json_parse, for a tree that this same thread will soon delete. */
cJSON *json_parse_briefly(Bytes text);
