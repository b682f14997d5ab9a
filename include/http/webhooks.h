#pragma once

#include "http/api.h"

/* The public listener: webhooks, and of the API only its health routes. */
typedef struct {
    struct Service *service;
    Api *api;
} WebhookListener;

/* `context` is the WebhookListener. */
void webhooks_handle(HttpRequest *request, void *context);
