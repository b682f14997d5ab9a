/* Stripe's v1 parameter encoding: a[b][0]=v. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

/* Appends one encoded pair, after an "&" if `form` is not empty. */
void form_add(GString *form, const char *name, const char *value);

/* Appends `params`, a tree from json_parse_input. Each value repeats the names of all that holds
 * it, so a small tree can make a form too large: then the error is about `param`. */
bool form_encode(GString *form, const cJSON *params, const char *param, Error *error);

/* A tree of objects and strings; an array becomes an object keyed by position. */
cJSON *form_decode(Bytes form, Error *error);

/* Appends the pairs of `source` byte for byte, but for those called `name`. */
void form_copy_without(GString *form, Bytes source, const char *name);
