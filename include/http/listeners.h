#pragma once

#include "service/service.h"
#include "stripe/endpoints.h"

typedef struct Listeners Listeners;

/* Opens the webhook and API listeners, and the gateway if it is set. Logs "listening", with the
 * fields `listener` (webhook, api or gateway) and `url`, for each. */
Listeners *listeners_start(Service *service, const Config *config, Error *error);

/* Stops taking requests, drains the service, finishes every answer and frees the listeners. */
void listeners_stop(Listeners *listeners);
