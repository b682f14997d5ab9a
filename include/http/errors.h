/* Errors on the wire. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

unsigned error_status(const Error *error);
const char *error_code(const Error *error);

/* {"error": {"code", "message", "param" and both objects still open, for more members. */
GString *error_begin_json(const char *code, const char *message, const char *param);

/* The whole of it, in the form that HttpServerConfig asks for. */
GString *error_refusal(unsigned status, const char *code, const char *message);
