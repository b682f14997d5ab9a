#pragma once

#include "base/bytes.h"

/* A broken invariant aborts, which makes libFuzzer save the input. */
#define holds(invariant) g_assert_true(invariant)

int LLVMFuzzerTestOneInput(const char *data, size_t size);

static inline bool is_text(Bytes text)
{
    return g_utf8_validate_len(text.data, text.size, NULL);
}
