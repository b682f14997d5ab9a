/* Idempotency keys. v1 saves whatever an executed request answered; v2 remembers only success. */
#pragma once

#include "sim/call.h"

typedef struct KeyUse KeyUse;

GHashTable *idempotency_table_new(void);

typedef enum {
    KEY_FRESH, /* the call should run */
    KEY_REPLAYED,
    KEY_REFUSED,
} KeyVerdict;

/* Answers the call unless the key is fresh. A replay names the request that ran in `*original`,
 * which the caller frees. */
KeyVerdict idempotency_check(Call *call, char **original);

/* Marks a fresh key as in use; the account owns the result. NULL when the call has no key, which
 * the next two accept. */
KeyUse *idempotency_claim(const Call *call);
void idempotency_save(KeyUse *use, const Call *call);
void idempotency_release(KeyUse *use);

bool refuse_key_in_use(Call *call);
