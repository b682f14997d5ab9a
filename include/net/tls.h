#pragma once

#include "base/error.h"

/* Makes these PEM files the certificate of every https:// server in the process, from the next
 * handshake on. On failure the one before stays. */
bool tls_load(const char *certificate_path, const char *key_path, Error *error);
