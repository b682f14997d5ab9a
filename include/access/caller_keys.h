/* Checks that a gateway caller's Stripe key is of this service's account and mode. Keys are never
 * kept: only the hashes of those that passed, and only in memory. */
#pragma once

#include "access/identity.h"

typedef struct CallerKeys CallerKeys;

CallerKeys *caller_keys_new(const Identity *identity, Stripe *stripe);
void caller_keys_free(CallerKeys *keys);

/* `error` is NULL if the key may be used. Called once, on any thread. */
typedef void (*KeyChecked)(const Error *error, void *context);
void caller_keys_check(CallerKeys *keys, const char *api_key, KeyChecked done, void *context);
