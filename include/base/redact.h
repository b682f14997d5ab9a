#pragma once

#include "base/bytes.h"

#define REDACTED "[redacted]"

/* A copy of `json` with keys, secrets, card details, identity and bank account numbers, passwords
 * and links that give access blanked, by field (see sensitive_fields.c) and by exact shape. Every
 * other byte is kept. The text need not be valid JSON. */
GString *redact_json(Bytes json);

/* The same for the parameters of a call, some of which only its path gives away. */
GString *redact_params(Bytes json, const char *path);

/* The same for plain text, where only shapes can tell. */
char *redact_text(const char *text);

/* What to keep of Stripe's error `message` for a call with the blanked `params`. Stripe quotes a
 * value that it refuses, and a password has no shape, so it is all or nothing. */
const char *redact_reply_message(const char *message, const char *params);
