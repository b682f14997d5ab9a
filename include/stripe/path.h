/* Paths at Stripe, as text. */
#pragma once

#include "base/bytes.h"

enum {
    MAX_ID_SIZE = 255, /* Stripe's limit, for idempotency keys too */
    MAX_PATH_SIZE = 1024,
};

/* A path under /v1/ or /v2/ that cannot lead anywhere else: no query, no dot segment. */
bool path_is_stripes(const char *path);

/* The part of `path` after `pattern`, in which a "*" is one segment; NULL if it does not fit. */
const char *path_after(const char *path, const char *pattern);
/* The caller frees these. The first decodes the segment that begins at `start`. The second decodes
 * the one that stands for the first "*" of `pattern`, and is NULL if there is none. */
char *path_segment(const char *start);
char *path_id_at_star(const char *pattern, const char *path);
