/* Imports and their windows. What a function gives lasts until its connection is released. */
#pragma once

#include "core/import_state.h"
#include "store/checkpoints.h"

typedef enum {
    FAILURE_NONE,
    FAILURE_REFUSED,      /* Stripe answered 400, 403 or 404 */
    FAILURE_ACCOUNT_GONE, /* the connected account has left the platform */
    FAILURE_STUCK,        /* a page leads nowhere, or cannot be stored */
} ImportFailure;
extern const char *const import_failure_names[FAILURE_STUCK + 1];

/* What an import was asked to read. Times of `created` are Unix seconds, and 0 is no bound. */
typedef struct {
    const char *id, *account, *path, *filters, *parent_id;
    Purpose purpose;
    int64_t from, to, page_size;
    bool children, repairs_gap;
    Millis began;
} Import;

/* Queues the statements that create the import with its first windows. */
void import_send_new(Db *db, const Import *import, const Window *windows, size_t count);

/* Locks the import until the transaction ends. ERROR_NOT_FOUND if there is none. */
bool import_lock(Db *db, const char *id, Purpose *purpose, ImportState *state, Error *error);

/* Queues a change of state for a locked import. It ends every lease on the import's windows. */
void import_send_state(Db *db, const char *id, ImportState state);

/* Completes or fails the whole import, as long as `lease` still holds. */
bool import_end(Db *db, const WindowLease *lease, ImportFailure failure, const char *message,
                Error *error);

typedef struct {
    Import import;
    bool complete;
    bool covers; /* it showed everything that the list holds for its time */
    ImportFailure failure;
    const char *error;
    int64_t top; /* the newest second that it vouches for */
    int64_t pages, objects;
} EndedImport;

/* Of EndedImport: some of those that import_conclude has not been called for. */
const GPtrArray *import_list_ended(Db *db, Error *error);
bool import_conclude(Db *db, const char *id, Error *error);

typedef struct {
    Import import;
    WindowLease lease;
    Window window;
    int64_t open_windows; /* of its import */
    int64_t failures;     /* in a row */
} ClaimedWindow;

/* Leases the most urgent window whose purpose may read: `own` on the account itself, `connected`
 * on the others. `*claimed` is NULL if there is none. */
bool window_claim(Db *db, Purposes own, Purposes connected, const ClaimedWindow **claimed,
                  Error *error);

/* Ends the lease, and leaves the window alone for `pause`. A `problem` counts as a failure. */
bool window_release(Db *db, const WindowLease *lease, Millis pause, const char *problem,
                    Error *error);

/* Queues the statement that extends these WindowLeases. */
void window_send_renewals(Db *db, const GPtrArray *leases);
