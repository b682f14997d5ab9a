#pragma once

#include "base/bytes.h"

/* A file built into the binary. Tables are sorted by name and end with a NULL name. */
typedef struct {
    const char *name;
    Bytes content; /* followed by a NUL */
} Asset;

static inline const Asset *asset_find(const Asset *table, const char *name)
{
    for (; table->name; table++) {
        if (same(table->name, name))
            return table;
    }
    return NULL;
}
