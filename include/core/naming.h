/* Operation ids, which are also their idempotency keys and their stamps.
 *
 * An id follows from the installation, the reference and the generation, and from nothing else. So
 * a reference that a restore has forgotten arrives at the same key as before, and what Stripe shows
 * under that stamp can be traced back to it. In op_3fK9aQ7hT2mWx0Lr8ZbN5cVd1Yg0, the six characters
 * after op_ stand for the installation and the next twenty for the reference. The generation comes
 * after the g. */
#pragma once

#include "base/bytes.h"

/* What the ids of all generations of a reference begin with. `seed` is made once for each
 * installation. The caller frees what these two give. */
char *naming_family(const char *seed, const char *reference);
char *naming_id(const char *family, int64_t generation);

/* The generation that `id` (which may be NULL) names, or -1 if it is not of that family. */
int64_t naming_generation(const char *family, const char *id);

/* Whether `id` has this shape, whichever installation made it. */
bool naming_is_derived(const char *id);

/* Whether another installation made `id`, as when staging and production share a sandbox. */
bool naming_is_foreign(const char *seed, const char *id);
