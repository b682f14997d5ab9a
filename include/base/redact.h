#pragma once

#include "base/bytes.h"

#define REDACTED "[redacted]"

/* A copy of `json` with keys, secrets, card details, identity and bank account numbers, passwords
 * and links that give access blanked, by field (see sensitive_fields.c) and by exact shape. Every
 * other byte is kept. The text need not be valid JSON. */
GString *redact_json(Bytes json);

/* The same for a call's parameters. Some are sensitive only on a certain path. */
GString *redact_params(Bytes json, const char *path);

/* The same for plain text. It has no field names, so only a value's shape, such as sk_live_...,
 * marks it as a secret. */
char *redact_text(const char *text);

/* Gives Stripe's error `message`, or a stand-in for it if it may quote a value that was blanked in
 * `params`. Stripe quotes a value that it refuses, and a password cannot be picked out of a
 * sentence, so the whole message goes. */
const char *redact_reply_message(const char *message, const char *params);
