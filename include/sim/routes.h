/* What Stripe does before it starts on a request. Each step answers with an error, which is never
 * saved under an idempotency key, and returns false; or it fills in more of the call. */
#pragma once

#include "sim/call.h"

/* Authentication, rate limit, version, parameters, route and permission. */
bool admit(Call *call, HttpRequest *request);

/* Finds the handler, and checks the parameters of a write. */
bool route(Call *call, HttpRequest *request);

bool refuse_api_key(Call *call);
bool refuse_rate(Call *call);

/* Handlers for any resource. */
bool create_object(Call *call);
bool retrieve_object(Call *call);
bool update_object(Call *call);
bool delete_object(Call *call);
bool act_on_object(Call *call);

/* Runs the handler, then gives its answer the shape that `expand` and the version ask for. */
void run_handler(Call *call);
