/* A request's parameters as a tree. A tree can be fifty times the size of its text, so it counts
 * towards what the listener may hold. */
#pragma once

#include "net/server.h"

cJSON *input_from_json(HttpRequest *request, Bytes text, Error *error);
cJSON *input_from_form(HttpRequest *request, Bytes form, Error *error);
