/* What Closeout can tell about a secret without keeping it. */
#pragma once

#include "base/bytes.h"

typedef enum {
    KEY_UNUSABLE, /* none, a publishable key, an organisation's key, or only a prefix */
    KEY_TEST,
    KEY_LIVE,
} KeyMode;

KeyMode api_key_mode(const char *key);

/* A hash of a call's parameters before blanking. It tells apart two calls that differ only in a
 * blanked value. It is keyed, since an identity number has few enough digits to be guessed from a
 * plain hash. The caller frees it. */
char *secrets_hash(const char *hash_key, const char *reference, Bytes exact_params);
