#pragma once

#include "base/bytes.h"
#include "base/clock.h"
#include "base/error.h"

/* Checks a Stripe-Signature header (or NULL) against the raw body, under any of `secrets`. */
bool signature_check(const char *header, Bytes body, char *const *secrets, Millis now,
                     Error *error);
