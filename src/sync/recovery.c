#include "sync/recovery.h"

#include "base/log.h"
#include "store/recovery.h"
#include "sync/imports.h"

#include <pthread.h>

#define POLL_INTERVAL (SECOND / 25)
#define LONGEST_WAIT (10 * SECOND)

typedef struct {
    char *account;
    Millis deadline;
    Resume resume;
    void *context;
} Waiter;

struct Recovery {
    const Identity *identity;
    Importer *importer;
    DbPool *pool;
    Ticker *ticker;
    pthread_mutex_t lock;
    GPtrArray *waiters;
    bool closed;
};

static void release(Waiter *waiter, bool caught_up)
{
    if (waiter->resume)
        waiter->resume(caught_up, waiter->context);
    g_free(waiter->account);
    g_free(waiter);
}

static void park(Recovery *recovery, Waiter *waiter)
{
    pthread_mutex_lock(&recovery->lock);
    bool parked = !recovery->closed && clock_steady() < waiter->deadline;
    if (parked)
        g_ptr_array_add(recovery->waiters, waiter);
    pthread_mutex_unlock(&recovery->lock);
    if (!parked)
        release(waiter, false);
}

static GPtrArray *take_waiters(Recovery *recovery)
{
    pthread_mutex_lock(&recovery->lock);
    GPtrArray *waiters = recovery->waiters;
    recovery->waiters = g_ptr_array_new();
    pthread_mutex_unlock(&recovery->lock);
    return waiters;
}

static void send_read(Db *db, const LaggingAccount *lagging)
{
    ImportPlan plan = {.purpose = PURPOSE_RECOVERY,
                       .account = lagging->account,
                       .path = EVENT_LIST,
                       .from = lagging->from,
                       .to = lagging->to + RECOVERY_MARGIN / SECOND};
    /* The import must not look older than the incarnation that it is for. */
    g_autofree char *id = import_send(db, &plan, lagging->now + 1);
    log_info("the database has restarted, so calls wait until Stripe's events have been read",
             "import", id);
}

/* Starts the reads that are needed. Gives the accounts that still wait, or NULL if that
 * is unknown. */
static GHashTable *advance(const Recovery *recovery, const GPtrArray *waiters)
{
    g_autoptr(GHashTable) distinct = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    EACH (const Waiter, waiter, waiters) {
        if (g_hash_table_add(distinct, waiter->account))
            g_ptr_array_add(accounts, waiter->account);
    }
    Error error = {0};
    g_autoptr(Db) db = db_acquire(recovery->pool, &error);
    if (!db)
        return NULL;
    recovery_send_notice(db);
    const LaggingAccounts *found = recovery_send_find_lagging(db, accounts);
    if (!db_sync(db, &error))
        return NULL;

    GHashTable *waiting = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool starts_reads = false;
    const GPtrArray *all_lagging = recovery_lagging(found);
    EACH (const LaggingAccount, lagging, all_lagging) {
        g_hash_table_add(waiting, g_strdup(lagging->account));
        if (lagging->is_being_read)
            continue;
        send_read(db, lagging);
        starts_reads = true;
    }
    if (starts_reads && db_sync(db, &error))
        importer_wake(recovery->importer);
    return waiting;
}

static Millis tick(void *context)
{
    Recovery *recovery = context;
    g_autoptr(GPtrArray) waiters = take_waiters(recovery);
    if (waiters->len == 0)
        return HOUR;
    g_autoptr(GHashTable) waiting = advance(recovery, waiters);
    EACH (Waiter, waiter, waiters) {
        if (waiting && !g_hash_table_contains(waiting, waiter->account))
            release(waiter, true);
        else if (waiter->resume)
            park(recovery, waiter);
        else
            release(waiter, false);
    }
    return POLL_INTERVAL;
}

Recovery *recovery_start(const Identity *identity, Importer *importer, DbPool *pool)
{
    Recovery *recovery = g_new(Recovery, 1);
    *recovery = (Recovery){
        .identity = identity, .importer = importer, .pool = pool, .waiters = g_ptr_array_new()};
    pthread_mutex_init(&recovery->lock, NULL);
    recovery->ticker = ticker_new("recovery", 1, tick, recovery);
    ticker_start(recovery->ticker);
    return recovery;
}

void recovery_await(Recovery *recovery, const char *account, Resume resume, void *context)
{
    /* Nothing is read from Stripe until the key has been checked. */
    Millis patience = identity_credentials(recovery->identity)->checked ? LONGEST_WAIT : 0;
    Waiter *waiter = g_new(Waiter, 1);
    *waiter = (Waiter){g_strdup(account), clock_steady() + patience, resume, context};
    park(recovery, waiter);
    ticker_wake(recovery->ticker);
}

void recovery_close(Recovery *recovery)
{
    pthread_mutex_lock(&recovery->lock);
    recovery->closed = true;
    pthread_mutex_unlock(&recovery->lock);
    ticker_join(recovery->ticker);
    g_autoptr(GPtrArray) waiters = take_waiters(recovery);
    EACH (Waiter, waiter, waiters)
        release(waiter, false);
}

void recovery_free(Recovery *recovery)
{
    ticker_free(recovery->ticker);
    g_ptr_array_unref(recovery->waiters);
    pthread_mutex_destroy(&recovery->lock);
    g_free(recovery);
}
