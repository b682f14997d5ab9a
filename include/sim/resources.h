/* What Stripe's resources are called, where they live and what they accept. */
#pragma once

#include "base/json.h"

enum {
    BY_CREATED = 1 << 0, /* its list takes a `created` filter */
    SEARCHABLE = 1 << 1,
    METADATA = 1 << 2,
    DELETABLE = 1 << 3,
    READ_ONLY = 1 << 4,
    UNLISTED = 1 << 5,
    OLDEST_FIRST = 1 << 6,
    OWN_ID = 1 << 7,       /* a create may choose the id */
    NEEDS_PARENT = 1 << 8, /* its list requires the `parent` parameter */
    V2 = 1 << 9,
};

/* Lists of names are space-separated. */
typedef struct {
    const char *type, *prefix;
    const char *path; /* a "*" stands for the owner's id */
    unsigned flags;
    const char *family;   /* what its event types start with */
    const char *events;   /* which of created, updated and deleted it has */
    const char *required; /* on create */
    const char *filters;  /* of its list: a field's name, or name=dotted.path */
    const char *parent;   /* the field or list parameter that names its owner */
    const char *params;   /* what a write takes besides fields; NULL when anything passes */
} Resource;

/* Ends with a NULL type. */
extern const Resource resources[];

const Resource *resource_named(const char *type);

/* A new object of the type's usual shape, with a fresh id. */
cJSON *resource_new_object(const Resource *resource, int64_t created);
bool resource_has_field(const Resource *resource, const char *name);

/* The object's own time of creation, however its type spells that. */
int64_t object_created(const cJSON *object, int64_t otherwise);

/* Seconds from RFC 3339 text, or `otherwise`. */
int64_t parse_rfc3339(const char *text, int64_t otherwise);

/* Whether `version` gives this type another shape than the newest, and the change to it. */
bool version_reshapes(const char *version, const char *type);
void version_reshape(const char *version, cJSON *object);
