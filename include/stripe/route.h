/* What a path at Stripe means. */
#pragma once

#include "stripe/catalogue.h"

enum {
    MAX_ID_SIZE = 255, /* Stripe's limit, for idempotency keys too */
    MAX_PATH_SIZE = 1024,
};

/* A path under /v1/ or /v2/ that cannot lead anywhere else: no query, no dot segment. */
bool path_is_stripes(const char *path);

/* The part of `path` after `pattern`, in which a "*" is one segment; NULL if it does not fit. */
const char *path_after(const char *path, const char *pattern);

/* The id of the parent that a child list's path or filters name, or NULL. The caller frees it. */
char *resource_parent_in(const Resource *resource, const char *path, const char *filters);

typedef struct {
    CallKind kind;
    const Resource *resource; /* NULL for CALL_OTHER */
    char *target_id;          /* the object acted on, or a create's parent; the caller frees it */
    const char *action;       /* what follows that object in the path, or NULL */
    const NestedPath *nested; /* if the call uses one */
} Route;

Route route_of(const char *method, const char *path);

/* The page of Stripe's Dashboard for an object or, with type "request", a request; NULL if it has
 * none. The caller frees it. */
char *dashboard_url(const char *account, bool livemode, const char *type, const char *id);
