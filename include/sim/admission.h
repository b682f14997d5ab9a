/* What Stripe does before it starts on a request. Its refusals are never saved under an idempotency
 * key. */
#pragma once

#include "sim/call.h"

/* Authentication, rate limit, version, parameters, route and permission. False after refusing;
 * otherwise the call has its account, parameters and handler. */
bool admit(Call *call, HttpRequest *request);

bool refuse_api_key(Call *call);
bool refuse_rate(Call *call);
