/* The work behind a 500, which Stripe's staff will get to later. */
#pragma once

#include "sim/ledger.h"

/* Keeps a copy of the call, to be run when the fault's `options` say. `entry` may be NULL. */
void repairs_add(const Call *call, LedgerEntry *entry, const cJSON *options);

/* Says how many there were. */
unsigned repairs_run_all(Sim *sim);

/* Forgets them. */
void repairs_clear(Sim *sim);
