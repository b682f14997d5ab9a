/* The checkpoint of an import's window, which is committed together with the page that moved it. */
#pragma once

#include "core/checkpoint.h"
#include "store/db.h"

/* One worker's hold on one window. The fence rises whenever the window changes hands. */
typedef struct {
    const char *import_id;
    int64_t number, fence;
} WindowLease;

typedef struct {
    WindowLease lease;
    int64_t from_step;       /* where the window stood before this page */
    const PageOutline *page; /* NULL for a restart, which has no page */
    Step step;
} Checkpoint;

/* What storing a page's own objects did. */
typedef struct {
    int64_t new, changed, unchanged;
} PageCounts;

/* Lasts until its connection is released. */
typedef struct CheckpointReceipt CheckpointReceipt;

/* Queues the move. If the lease has ended, the flight fails with ERROR_CONFLICT. */
const CheckpointReceipt *checkpoint_send(Db *db, const Checkpoint *checkpoint, PageCounts counts);

/* How many of the import's windows are open, once the flight has succeeded. */
int64_t checkpoint_open_windows(const CheckpointReceipt *receipt);

/* Waits for a commit that is still under way, and then gives the window's step in `*step`. Fails
 * with ERROR_CONFLICT if the lease has ended. */
bool checkpoint_read_step(Db *db, const WindowLease *lease, int64_t *step, Error *error);
