/* Reading what the locked operations and the proposals lead to. */
#pragma once

#include "commit/lock.h"

/* Takes a flight for relatives, and one for stored evidence, each only if there is any to read. */
bool recall(Batch *batch, const Sought *sought, const Locks *locks, Error *error);
