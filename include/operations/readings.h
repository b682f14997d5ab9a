/* The objects that were read from Stripe for one replacement, to learn that none has been paid. */
#pragma once

#include "access/identity.h"
#include "core/operation.h"

typedef struct {
    Evidence *evidence;   /* what Stripe showed, to be committed like any other */
    GPtrArray *sightings; /* one for each object, also if Stripe would not show it */
} Readings;

void readings_clear(Readings *readings);

/* Reads the object of `operation`, which must last until `done`. `done` is called once, on any
 * thread, and `error` is NULL if the reading has been added. */
typedef void (*ReadingDone)(const Error *error, void *context);
void readings_add(Readings *readings, const Identity *identity, Stripe *stripe,
                  const Operation *operation, ReadingDone done, void *context);
