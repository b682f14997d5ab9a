#pragma once

#include "base/bytes.h"

#define REDACTED "[redacted]"

/* A copy of `json` with API keys, signing secrets, client secrets and card details blanked, by
 * field name and by exact shape. Every other byte is kept. The text need not be valid JSON. */
GString *redact_json(Bytes json);

/* The same for plain text, where only shapes can tell. */
char *redact_text(const char *text);
