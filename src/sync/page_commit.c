#include "sync/page_commit.h"

#include "base/metrics.h"
#include "core/backoff.h"

static Fate try_commit(const Worker *worker, Change *page, Error *error)
{
    g_autoptr(Db) db = db_acquire(worker->pool, error);
    if (!db)
        return FATE_NOT_COMMITTED;
    if (commit_one(worker->committer, db, page, error))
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
    Change *page = &(Change){.evidence = evidence, .checkpoint = checkpoint};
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
    *open_windows = page->open_windows;
    return fate;
}
