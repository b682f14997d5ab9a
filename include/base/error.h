#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ERROR_NONE,
    ERROR_INVALID, /* the input is wrong; the same input will fail again */
    ERROR_NOT_FOUND,
    ERROR_CONFLICT,    /* the input is fine, but what is stored forbids it */
    ERROR_UNAVAILABLE, /* something we depend on is away; a write may or may not have happened */
    ERROR_CONTENDED,   /* lost a race with another transaction; nothing was written */
    ERROR_INTERNAL,
} ErrorKind;

/* Lives on the caller's stack, starts as {0} and owns nothing. */
typedef struct {
    ErrorKind kind;
    const char *code; /* a literal for API clients, or NULL for the kind's usual one */
    char param[96];   /* the field or setting at fault, or empty */
    char message[640];
} Error;

/* Each fills `error` and returns false, so that a caller can `return fail(...)`. */
bool fail(Error *error, ErrorKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool fail_param(Error *error, const char *param, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool fail_conflict(Error *error, const char *code, const char *format, ...) G_GNUC_PRINTF(3, 4);
