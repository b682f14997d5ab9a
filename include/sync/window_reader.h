/* One worker's turn at one window: the import state machine.
 *
 *   ready -> fetched -> writing and checkpointing (one transaction) -> ready, or complete
 *                                  \-> uncertain -> read the checkpoint -> go on, or replay
 *
 * The window is held by a lease with a fencing number. A worker that has lost it can still store
 * objects, which are true anyway, but cannot move the checkpoint. */
#pragma once

#include "core/checkpoint.h"
#include "service/parts.h"

typedef struct {
    Service *service;
    Ticker *ticker;
    GStringChunk *strings;

    const char *import_id, *account, *parent_id;
    Purpose purpose;
    int64_t page_size, open_windows;
    bool children;
    Millis began;

    int64_t number, fence, failures;
    Window window;
} Walk;

/* Leases the most urgent window that `own` and `connected` allow. NULL if there is none. */
Walk *walk_claim(Service *service, Ticker *ticker, Db *db, Purposes own, Purposes connected,
                 Error *error);

/* Walks for a while, then gives the lease back so that more urgent work can have the worker. */
void walk_run(Walk *walk);
void walk_free(Walk *walk);
