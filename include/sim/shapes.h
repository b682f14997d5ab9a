/* What Stripe's objects look like: by type, from data/shapes.json, and by API version. */
#pragma once

#include "base/json.h"
#include "sim/resources.h"

/* A new object of the type's usual shape, with a fresh id. */
cJSON *resource_new_object(const Resource *resource, int64_t created);
bool resource_has_field(const Resource *resource, const char *name);

/* The object's own time of creation, however its type spells that. */
int64_t object_created(const cJSON *object, int64_t otherwise);

/* As v2 spells a time, or NULL past the year 9999. The caller frees it. */
char *format_rfc3339(int64_t second);

/* Seconds from RFC 3339 text, or `otherwise`. */
int64_t parse_rfc3339(const char *text, int64_t otherwise);

bool before_basil(const char *version);

/* Whether `version` gives this type another shape than the newest, and the change to it. */
bool version_reshapes(const char *version, const char *type);
void version_reshape(const char *version, cJSON *object);
