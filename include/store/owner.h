/* The Stripe account and mode that the database belongs to. */
#pragma once

#include "store/db.h"

typedef struct {
    bool livemode;
    const char *account_id; /* NULL until Stripe has confirmed a key */
} Owner;

typedef struct {
    Owner owner;
    const char *seed; /* made once for the installation, and the same in every backup of it */
    bool fsync;       /* PostgreSQL's setting */
} Installation;

/* Stores what of `claimant` is not fixed yet, and gives what stands, which may be someone else. */
const Installation *owner_claim(Db *db, Owner claimant, Error *error);

/* Writes nothing. NULL if the database is nobody's yet, or cannot be read. */
const Owner *owner_read(Db *db);
