/* The listener that Stripe's SDKs talk to in place of Stripe. */
#pragma once

#include "base/error.h"
#include "core/operation.h"
#include "net/client.h"
#include "net/server.h"
#include "service/service.h"

typedef struct Gateway Gateway;

Gateway *gateway_new(Service *service);
void gateway_free(Gateway *gateway);

/* `context` is the Gateway. */
void gateway_handle(HttpRequest *request, void *context);

/* Answers, in gateway_replies.c. Closeout's own have Stripe's error shape, so SDKs raise them as
 * they do Stripe's. */
GString *gateway_refusal(unsigned status, const char *code, const char *message);
void gateway_fail(HttpRequest *request, const Error *error);
void gateway_relay(HttpRequest *request, const HttpReply *reply);

/* Gives an operation's object, read afresh, as the answer to the call that made it. */
void gateway_relay_object(HttpRequest *request, const Operation *operation, const HttpReply *reply);

/* Whether a header is about one connection, and so is not passed on in either direction. */
bool gateway_is_hop_header(const char *name);
