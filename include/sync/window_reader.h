/* One worker's turn at one window: the import state machine.
 *
 *   ready -> fetched -> writing and checkpointing (one transaction) -> ready, or complete
 *                                  \-> uncertain -> read the checkpoint -> go on, or replay
 *
 * The window is held by a lease with a fencing number. A page that is read after the lease has
 * ended is rolled back with its checkpoint. */
#pragma once

#include "store/checkpoints.h"
#include "sync/worker.h"

typedef struct WindowReader WindowReader;

/* Leases the most urgent window that has one of the `wanted` purposes and is within the budget.
 * NULL if there is none. */
WindowReader *window_reader_claim(const Worker *worker, Purposes wanted);

/* It does not change, so another thread may renew it. */
const WindowLease *window_reader_lease(const WindowReader *reader);

/* Reads for a while, then gives the lease back so that more urgent work can have the worker. */
void window_reader_run(WindowReader *reader);
void window_reader_free(WindowReader *reader);
