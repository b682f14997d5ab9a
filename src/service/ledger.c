#include "service/ledger.h"

#include "base/log.h"
#include "base/metrics.h"
#include "base/work_queue.h"
#include "service/books.h"

enum {
    WRITERS = 2,
    MAX_BATCH = 64,
    WORTHWHILE_BATCH = 20,
    MAX_BATCH_BYTES = 1024 * 1024, /* each byte is copied several times on its way out */
    MAX_WAITING = 4096,
    MAX_TRIES = 5,
};

/* Stripe and callers have given up by then, and will ask again. */
#define LONGEST_WAIT (10 * SECOND)

struct Ledger {
    Service *service;
    WorkQueue *queue;
};

static void fail_all(const GPtrArray *entries, const Error *error)
{
    EACH (Entry, entry, entries) {
        entry->error = *error;
        g_clear_pointer(&entry->operation, operation_free);
    }
}

static bool try_commit(Service *service, Db *db, const GPtrArray *entries, Error *error)
{
    bool committed = books_post(service, db, entries, error);
    db_rollback(db);
    metrics_add(METRIC_COMMITS, committed ? "committed" : "failed", 1);
    return committed;
}

void ledger_commit(Service *service, Db *db, const GPtrArray *entries)
{
    Error error = {.kind = ERROR_CONTENDED};
    for (int tries = 0; tries < MAX_TRIES && error.kind == ERROR_CONTENDED; tries++) {
        if (try_commit(service, db, entries, &error))
            return;
    }
    /* One odd entry must not fail its neighbours. */
    if (entries->len > 1 && error.kind != ERROR_UNAVAILABLE) {
        EACH (Entry, entry, entries)
            ledger_commit_one(service, db, entry, &error);
        return;
    }
    Entry *alone = entries->pdata[0];
    if (error.kind == ERROR_INVALID && alone->evidence && !alone->write &&
        !alone->without_objects) {
        log_warning("an object cannot be stored as jsonb", "error", error.message);
        alone->without_objects = true;
        ledger_commit(service, db, entries);
        return;
    }
    /* A conflict is no fault: it is how the page of an import that was just paused is dropped. */
    if (error.kind != ERROR_CONFLICT)
        log_error("a commit failed", "error", error.message);
    fail_all(entries, &error);
}

bool ledger_commit_one(Service *service, Db *db, Entry *entry, Error *error)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, entry);
    ledger_commit(service, db, alone);
    *error = entry->error;
    return error->kind == ERROR_NONE;
}

static void commit_batch(Service *service, const GPtrArray *batch)
{
    Error error = {0};
    const Entry *newest = batch->pdata[batch->len - 1];
    g_autoptr(Db) db = NULL;
    if (clock_steady() - newest->submitted > LONGEST_WAIT)
        fail(&error, ERROR_UNAVAILABLE, "PostgreSQL is not keeping up.");
    else
        db = db_acquire(service->request_pool, &error);

    if (db)
        ledger_commit(service, db, batch);
    else
        fail_all(batch, &error);
}

static void run_batch(GPtrArray *batch, void *context)
{
    commit_batch(((Ledger *)context)->service, batch);
    EACH (Entry, entry, batch)
        entry->done(entry);
}

static size_t weigh(const void *item)
{
    const Entry *entry = item;
    return (entry->evidence ? entry->evidence->size : 0) +
           (entry->proposal ? strlen(entry->proposal->params) : 0);
}

Ledger *ledger_new(Service *service)
{
    Ledger *ledger = g_new(Ledger, 1);
    ledger->service = service;
    ledger->queue =
        work_queue_new(&(WorkQueueConfig){"ledger", WRITERS, MAX_BATCH, MAX_WAITING, run_batch,
                                          ledger, weigh, MAX_BATCH_BYTES, WORTHWHILE_BATCH});
    return ledger;
}

void ledger_submit(Ledger *ledger, Entry *entry)
{
    entry->submitted = clock_steady();
    if (work_queue_push(ledger->queue, entry))
        return;
    fail(&entry->error, ERROR_UNAVAILABLE, "Closeout is overloaded or shutting down.");
    entry->done(entry);
}

void ledger_close(Ledger *ledger)
{
    work_queue_close(ledger->queue);
}

void ledger_free(Ledger *ledger)
{
    work_queue_free(ledger->queue);
    g_free(ledger);
}
