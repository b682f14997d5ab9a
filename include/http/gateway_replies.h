/* The gateway's answers, each of which ends the request. Closeout's own have Stripe's error shape,
 * so SDKs raise them as they do Stripe's. */
#pragma once

#include "core/operation.h"
#include "net/client.h"
#include "net/server.h"

void gateway_fail(HttpRequest *request, const Error *error);
void gateway_relay(HttpRequest *request, const HttpReply *reply);

/* Gives an operation's object, read afresh, as the answer to the call that made it. */
void gateway_relay_object(HttpRequest *request, const Operation *operation, const HttpReply *reply);

/* For HttpServerConfig's `refusal`. */
GString *gateway_refusal(unsigned status, const char *code, const char *message);

/* Whether a header is about one connection, and so is not passed on in either direction. */
bool gateway_is_hop_header(const char *name);
