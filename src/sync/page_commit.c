#include "sync/page_commit.h"

#include "base/metrics.h"
#include "commit/committer.h"
#include "core/backoff.h"
#include "store/checkpoints.h"

typedef struct {
    Change change;
    Walk *walk;
    Checkpoint checkpoint;
    const CheckpointReceipt *moved;
} PageChange;

static void count_outcomes(const Evidence *evidence, int64_t counts[STORED_UNCHANGED + 1])
{
    EACH (const Event, event, evidence->events)
        counts[event->stored]++;
    EACH (const Sighting, sighting, evidence->sightings)
        counts[sighting->stored] += !sighting->event && !sighting->embedded_in;
}

static void send_checkpoint(Change *change, Db *db)
{
    PageChange *page = (PageChange *)change;
    int64_t counts[STORED_UNCHANGED + 1] = {0};
    count_outcomes(change->evidence, counts);
    page->moved = checkpoint_send(db, &page->checkpoint,
                                  (PageCounts){counts[STORED_NEW], counts[STORED_CHANGED],
                                               counts[STORED_UNCHANGED] + counts[STORED_NOTHING]});
}

static void read_outcome(Change *change)
{
    PageChange *page = (PageChange *)change;
    page->walk->open_windows = checkpoint_open_windows(page->moved);
}

static Fate try_commit(PageChange *page, Error *error)
{
    Service *service = page->walk->service;
    g_autoptr(Db) db = db_acquire(service->background_pool, error);
    if (!db)
        return FATE_NOT_COMMITTED;
    if (commit_one(service->committer, db, &page->change, error))
        return FATE_COMMITTED;
    if (error->kind == ERROR_CONFLICT)
        return FATE_FENCED_OUT;
    if (error->kind == ERROR_UNAVAILABLE)
        return FATE_UNCERTAIN;
    return error->kind == ERROR_CONTENDED ? FATE_NOT_COMMITTED : FATE_REFUSED;
}

static Fate read_fate(const Walk *walk, Error *error)
{
    g_autoptr(Db) db = db_acquire(walk->service->background_pool, error);
    const DbRows *row =
        db ? db_query(db, SQL_IMPORTS_READ_CHECKPOINT,
                      DB_ARGS(db_text(walk->import_id), db_int(walk->number)), error)
           : NULL;
    if (!row)
        return FATE_UNCERTAIN;
    if (db_count(row) == 0 || db_get_int(row, 0, "fence") != walk->fence)
        return FATE_FENCED_OUT;
    return db_get_int(row, 0, "step") > walk->window.step ? FATE_COMMITTED : FATE_NOT_COMMITTED;
}

/* The page is still in memory, so settling a commit costs no further read from Stripe. */
Fate page_commit(Walk *walk, Evidence *evidence, const PageOutline *outline, const Step *step,
                 Error *error)
{
    PageChange *page = &(PageChange){
        .change = {.evidence = evidence, .write = send_checkpoint, .committed = read_outcome},
        .walk = walk,
        .checkpoint = {
            {walk->import_id, walk->number, walk->fence}, walk->window.step, outline, *step}};
    Fate fate = try_commit(page, error);
    for (int64_t tries = 1; fate == FATE_UNCERTAIN || fate == FATE_NOT_COMMITTED; tries++) {
        metrics_add(METRIC_PAGES, "uncertain", 1);
        if (tries > walk->service->config->commit_retries ||
            !ticker_sleep(walk->ticker, backoff(tries, SECOND / 10, 5 * SECOND)))
            return FATE_UNCERTAIN;
        if (fate == FATE_UNCERTAIN)
            fate = read_fate(walk, error);
        if (fate == FATE_NOT_COMMITTED)
            fate = try_commit(page, error);
    }
    return fate;
}
