#include "sync/importer.h"

#include "access/identity.h"
#include "store/lease.h"
#include "sync/fetcher.h"
#include "sync/pacing.h"
#include "sync/window_reader.h"

#include <pthread.h>

enum {
    /* These never take bulk work, so that slow pages cannot keep open operations waiting. */
    URGENT_WORKERS = 2
};

struct Importer {
    Service *service;
    Ticker *workers;
    pthread_mutex_t lock;
    GPtrArray *walks;
    int bulk_places;
};

static bool take_bulk_place(Importer *importer)
{
    pthread_mutex_lock(&importer->lock);
    bool taken = importer->bulk_places > 0;
    importer->bulk_places -= taken;
    pthread_mutex_unlock(&importer->lock);
    return taken;
}

static Walk *claim(Importer *importer, Purposes wanted)
{
    Service *service = importer->service;
    Error error = {0};
    g_autoptr(Db) db = db_acquire(service->background_pool, &error);
    return db ? walk_claim(service, importer->workers, db,
                           wanted & pacing_allowance(service->pacing, false).allowed,
                           wanted & pacing_allowance(service->pacing, true).allowed, &error)
              : NULL;
}

static bool walk_a_window(Importer *importer, Purposes wanted)
{
    Walk *walk = claim(importer, wanted);
    if (!walk)
        return false;
    importer_wake(importer);
    pthread_mutex_lock(&importer->lock);
    g_ptr_array_add(importer->walks, walk);
    pthread_mutex_unlock(&importer->lock);

    walk_run(walk);

    pthread_mutex_lock(&importer->lock);
    g_ptr_array_remove_fast(importer->walks, walk);
    pthread_mutex_unlock(&importer->lock);
    walk_free(walk);
    return true;
}

static Millis work(void *context)
{
    Importer *importer = context;
    if (!identity_credentials(importer->service->identity)->checked)
        return HOUR;
    if (walk_a_window(importer, URGENT_PURPOSES))
        return 0;
    if (!take_bulk_place(importer))
        return HOUR;
    bool worked = fetch_one_object(importer->service, importer->workers) ||
                  walk_a_window(importer, ~URGENT_PURPOSES);
    pthread_mutex_lock(&importer->lock);
    importer->bulk_places++;
    pthread_mutex_unlock(&importer->lock);
    return worked ? 0 : HOUR;
}

Importer *importer_new(Service *service)
{
    Importer *importer = g_new(Importer, 1);
    *importer =
        (Importer){.service = service, .walks = g_ptr_array_new(), .bulk_places = BULK_WORKERS};
    pthread_mutex_init(&importer->lock, NULL);
    importer->workers = ticker_new("importer", BULK_WORKERS + URGENT_WORKERS, work, importer);
    return importer;
}

void importer_start(Importer *importer)
{
    ticker_start(importer->workers);
}

void importer_wake(Importer *importer)
{
    ticker_wake(importer->workers);
}

bool importer_renew_leases(Importer *importer, Db *db, Error *error)
{
    g_autoptr(DbTable) held = db_table_new();
    pthread_mutex_lock(&importer->lock);
    EACH (const Walk, walk, importer->walks)
        db_table_add(held, DB_ARGS(db_text(walk->import_id), db_int(walk->number),
                                   db_int(walk->fence), db_int(LEASE_TERM)));
    pthread_mutex_unlock(&importer->lock);
    return !db_send_table(db, SQL_IMPORTS_RENEW, held) || db_sync(db, error);
}

void importer_stop(Importer *importer)
{
    ticker_stop(importer->workers);
}

void importer_join(Importer *importer)
{
    ticker_join(importer->workers);
}

void importer_free(Importer *importer)
{
    ticker_free(importer->workers);
    g_ptr_array_unref(importer->walks);
    pthread_mutex_destroy(&importer->lock);
    g_free(importer);
}
