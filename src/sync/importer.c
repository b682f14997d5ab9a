#include "sync/importer.h"

#include "store/imports.h"
#include "sync/fetcher.h"
#include "sync/window_reader.h"

#include <pthread.h>

enum {
    /* These never take bulk work, so that slow pages cannot keep open operations waiting. */
    URGENT_WORKERS = 2
};

struct Importer {
    Worker worker;
    pthread_mutex_t lock;
    GPtrArray *leases; /* of the windows that are being read */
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

static bool read_a_window(Importer *importer, Purposes wanted)
{
    WindowReader *reader = window_reader_claim(&importer->worker, wanted);
    if (!reader)
        return false;
    importer_wake(importer);
    void *lease = (void *)window_reader_lease(reader);
    pthread_mutex_lock(&importer->lock);
    g_ptr_array_add(importer->leases, lease);
    pthread_mutex_unlock(&importer->lock);

    window_reader_run(reader);

    pthread_mutex_lock(&importer->lock);
    g_ptr_array_remove_fast(importer->leases, lease);
    pthread_mutex_unlock(&importer->lock);
    window_reader_free(reader);
    return true;
}

static Millis work(void *context)
{
    Importer *importer = context;
    if (!identity_credentials(importer->worker.identity)->checked)
        return HOUR;
    if (read_a_window(importer, URGENT_PURPOSES))
        return 0;
    if (!take_bulk_place(importer))
        return HOUR;
    bool worked = fetch_one_object(&importer->worker) || read_a_window(importer, ~URGENT_PURPOSES);
    pthread_mutex_lock(&importer->lock);
    importer->bulk_places++;
    pthread_mutex_unlock(&importer->lock);
    return worked ? 0 : HOUR;
}

Importer *importer_new(const Config *config, const Identity *identity, Committer *committer,
                       Pacing *pacing, DbPool *pool)
{
    Importer *importer = g_new(Importer, 1);
    Ticker *ticker = ticker_new("importer", BULK_WORKERS + URGENT_WORKERS, work, importer);
    *importer =
        (Importer){.worker = {identity, committer, pacing, pool, ticker, config->commit_retries},
                   .leases = g_ptr_array_new(),
                   .bulk_places = BULK_WORKERS};
    pthread_mutex_init(&importer->lock, NULL);
    return importer;
}

void importer_start(Importer *importer)
{
    ticker_start(importer->worker.ticker);
}

void importer_wake(Importer *importer)
{
    ticker_wake(importer->worker.ticker);
}

bool importer_renew_leases(Importer *importer, Db *db, Error *error)
{
    pthread_mutex_lock(&importer->lock);
    bool holds_none = importer->leases->len == 0;
    window_send_renewals(db, importer->leases);
    pthread_mutex_unlock(&importer->lock);
    return holds_none || db_sync(db, error);
}

void importer_stop(Importer *importer)
{
    ticker_stop(importer->worker.ticker);
}

void importer_join(Importer *importer)
{
    ticker_join(importer->worker.ticker);
}

void importer_free(Importer *importer)
{
    ticker_free(importer->worker.ticker);
    g_ptr_array_unref(importer->leases);
    pthread_mutex_destroy(&importer->lock);
    g_free(importer);
}
