/* The listener that Stripe's SDKs talk to in place of Stripe. */
#pragma once

#include "net/server.h"
#include "service/service.h"

typedef struct Gateway Gateway;

Gateway *gateway_new(Service *service);
void gateway_free(Gateway *gateway);

/* `context` is the Gateway. */
void gateway_handle(HttpRequest *request, void *context);
