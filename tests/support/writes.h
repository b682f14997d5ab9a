/* A stream of webhooks and records that remembers which were acknowledged. */
#pragma once

#include "support/world.h"

typedef struct {
    const World *world;
    const char *padding; /* goes into each, to make it larger */
    GPtrArray *open;     /* of Pending */
    GString *acknowledged;
    unsigned begun, accepted, refused;
} Writes;

Writes *writes_new(const World *world);

/* Write `number` is a webhook if even, and a record if odd. Each number is always the same one. */
Pending *begin_write(const Writes *writes, unsigned number);

/* Begins that many more, all at once. */
void writes_begin(Writes *writes, unsigned count);

/* Waits for those begun. Each must give a 2xx or a 503. True if all gave a 2xx. */
bool writes_finish(Writes *writes);

/* Both of those. */
bool writes_send(Writes *writes, unsigned count);

/* Fails unless the database holds every write that was acknowledged. */
void expect_none_lost(const Writes *writes, Database *database);
