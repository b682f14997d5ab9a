/* The running service: everything but its listeners. */
#pragma once

#include "base/error.h"
#include "config/config.h"

typedef struct Service Service;

/* Connects, migrates, checks the Stripe key if Stripe answers, and starts the background work. */
Service *service_start(const Config *config, Error *error);

/* Takes up the Stripe key, webhook secrets, API token and callback secret of `fresh`, which stays
 * the caller's. On failure the old ones stay. */
bool service_reload_secrets(Service *service, const Config *fresh, Error *error);

/* Ends background work, and answers or fails whatever is waiting. Call it after the listeners
 * have quiesced and before they stop. */
void service_drain(Service *service);
void service_free(Service *service);
