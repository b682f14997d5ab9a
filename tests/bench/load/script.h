/* The requests to send. A template is a file: a request line, headers, a blank line and a body.
 * Templates take turns. These marks are filled in:
 *
 *   {{now}}    Unix seconds
 *   {{value}}  the next line of the values file, which starts over at its end
 *   {{name}}   for any other name, 24 letters and digits fixed by the name, the seed and the
 * request
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    char **template_paths;
    char *values_path; /* or NULL */
    char *secret;      /* adds a Stripe-Signature; or NULL */
    gint64 seed;
} ScriptConfig;

typedef struct Script Script;

/* `config` must outlive it. */
Script *script_load(const ScriptConfig *config, Error *error);
void script_free(Script *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Script, script_free)

/* Replaces `out` with request number `serial`, signed as of now. */
void script_write(Script *script, uint64_t serial, GString *out);
