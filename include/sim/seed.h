/* Many objects made from one model, each written out only when it is asked for. */
#pragma once

#include "sim/store.h"

struct Seed {
    Record *records;
    size_t count;
    char *template; /* JSON with marks where records differ */
    bool numbered;  /* the model uses {n} */
};

/* The records are for the caller to fill in, with consecutive serials. */
Seed *seed_new(const cJSON *model, size_t count, size_t padded_size);
void seed_free(Seed *seed);

void seed_write(const Record *record, GString *out);

/* The seed's record with this id, or NULL. */
Record *seed_find(const Seed *seed, const char *id);
