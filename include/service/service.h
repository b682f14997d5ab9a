/* The running service: its parts, their background work, and the listeners. */
#pragma once

#include "base/error.h"
#include "config/config.h"

typedef struct Service Service;

/* Connects, migrates, checks the Stripe key if Stripe answers, starts the background work, and
 * opens the listeners. */
Service *service_start(const Config *config, Error *error);

/* The way in for webhooks, for a caller in the same process. */
struct Ingest *service_ingest(const Service *service);

/* Takes up the Stripe key, webhook secrets, API token and callback secret of `fresh`, which stays
 * the caller's. On failure the old ones stay. */
bool service_reload_secrets(Service *service, const Config *fresh, Error *error);

/* Stops taking requests, ends the background work, answers or fails whatever is waiting, and frees
 * the service. */
void service_stop(Service *service);
