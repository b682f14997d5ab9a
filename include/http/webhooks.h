#pragma once

#include "http/api.h"
#include "sync/ingest.h"

/* The public listener: webhooks, and of the API only its health routes. */
typedef struct {
    Ingest *ingest;
    Api *api;
} WebhookListener;

/* `context` is the WebhookListener. */
void webhooks_handle(HttpRequest *request, void *context);
