#include "sync/page_commit.h"

#include "base/metrics.h"
#include "core/backoff.h"

typedef struct {
    Change change;
    const Checkpoint *checkpoint;
    int64_t *open_windows;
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
    page->moved = checkpoint_send(db, page->checkpoint,
                                  (PageCounts){counts[STORED_NEW], counts[STORED_CHANGED],
                                               counts[STORED_UNCHANGED] + counts[STORED_NOTHING]});
}

static void read_outcome(Change *change)
{
    PageChange *page = (PageChange *)change;
    *page->open_windows = checkpoint_open_windows(page->moved);
}

static Fate try_commit(const Worker *worker, PageChange *page, Error *error)
{
    g_autoptr(Db) db = db_acquire(worker->pool, error);
    if (!db)
        return FATE_NOT_COMMITTED;
    if (commit_one(worker->committer, db, &page->change, error))
        return FATE_COMMITTED;
    if (error->kind == ERROR_CONFLICT)
        return FATE_FENCED_OUT;
    if (error->kind == ERROR_UNAVAILABLE)
        return FATE_UNCERTAIN;
    return error->kind == ERROR_CONTENDED ? FATE_NOT_COMMITTED : FATE_REFUSED;
}

static Fate read_fate(const Worker *worker, const Checkpoint *checkpoint, Error *error)
{
    g_autoptr(Db) db = db_acquire(worker->pool, error);
    int64_t step;
    if (db && checkpoint_read_step(db, &checkpoint->lease, &step, error))
        return step > checkpoint->from_step ? FATE_COMMITTED : FATE_NOT_COMMITTED;
    return error->kind == ERROR_CONFLICT ? FATE_FENCED_OUT : FATE_UNCERTAIN;
}

/* The page is still in memory, so settling a commit costs no further read from Stripe. */
Fate page_commit(const Worker *worker, Evidence *evidence, const Checkpoint *checkpoint,
                 int64_t *open_windows, Error *error)
{
    PageChange *page = &(PageChange){
        .change = {.evidence = evidence, .write = send_checkpoint, .committed = read_outcome},
        .checkpoint = checkpoint,
        .open_windows = open_windows};
    Fate fate = try_commit(worker, page, error);
    for (int64_t tries = 1; fate == FATE_UNCERTAIN || fate == FATE_NOT_COMMITTED; tries++) {
        metrics_add(METRIC_PAGES, "uncertain", 1);
        if (tries > worker->commit_retries ||
            !ticker_sleep(worker->ticker, backoff(tries, SECOND / 10, 5 * SECOND)))
            return FATE_UNCERTAIN;
        if (fate == FATE_UNCERTAIN)
            fate = read_fate(worker, checkpoint, error);
        if (fate == FATE_NOT_COMMITTED)
            fate = try_commit(worker, page, error);
    }
    return fate;
}
