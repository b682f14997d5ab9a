#include "close/watcher.h"

#include "base/log.h"
#include "close/payouts.h"
#include "close/proof.h"
#include "store/lease.h"
#include "store/money_checks.h"

#define PAUSE (3 * SECOND)

/* The watcher rests this many times as long as it worked, however many findings are open. */
enum {
    REST_FACTOR = 20
};

struct Watcher {
    const ReportsConfig *config;
    Ticker *ticker;
};

static void see_unbooked(const void *item, void *checks)
{
    checks_see_unbooked(checks, item, false, clock_now());
}

/* A period at the end of time holds nothing, so only what has an open finding is looked at. */
static bool review_objects(const Config *config, Db *db, const char *account, Error *error)
{
    ReportScope scope = {
        account, {LATEST_TIME * SECOND, LATEST_TIME * SECOND}, .position = INT64_MAX};
    db_begin(db);
    g_autoptr(Checks) checks = checks_begin(config, db, account, CHECKS_OF_OBJECTS, error);
    Payouts payouts;
    if (!checks || !payouts_read(db, &scope, checks, &payouts, error) ||
        !figures_each_unbooked(db, &scope, scope.period.from, checks_watched_ids(checks),
                               see_unbooked, checks, error) ||
        !checks_end(checks, clock_now(), error) || !db_commit(db, error))
        return false;
    checks_announce(checks);
    return true;
}

static bool review(const ReportsConfig *config, Error *error)
{
    g_autoptr(Db) db = db_acquire(config->query_pool, error);
    g_autoptr(GPtrArray) kinds = checks_kinds();
    g_autoptr(GPtrArray) accounts = db ? accounts_to_check(db, kinds, error) : NULL;
    if (!accounts || accounts->len == 0)
        return accounts != NULL;
    int64_t lease = lease_hold(db, "money checks", config->replica, LEASE_TERM, error);
    db_set_patience(db, MINUTE);
    for (guint i = 0; lease > 0 && i < accounts->len; i++) {
        if (!proof_review(config->config, db, accounts->pdata[i], error) ||
            !review_objects(config->config, db, accounts->pdata[i], error))
            return false;
        db_forget(db);
    }
    return lease >= 0;
}

static Millis tick(void *context)
{
    const Watcher *watcher = context;
    if (!ticker_sleep(watcher->ticker, PAUSE))
        return 0;
    Millis began = clock_steady();
    Error error = {0};
    if (!review(watcher->config, &error) && error.kind != ERROR_UNAVAILABLE &&
        error.kind != ERROR_CONTENDED)
        log_error("the findings about money could not be reviewed", "error", error.message);
    return error.kind ? 0 : MIN((clock_steady() - began) * REST_FACTOR, MINUTE);
}

Watcher *watcher_start(const ReportsConfig *config)
{
    Watcher *watcher = g_new(Watcher, 1);
    *watcher = (Watcher){config, ticker_new("money checks", 1, tick, watcher)};
    ticker_start(watcher->ticker);
    return watcher;
}

void watcher_stop(Watcher *watcher)
{
    ticker_join(watcher->ticker);
}

void watcher_free(Watcher *watcher)
{
    ticker_free(watcher->ticker);
    g_free(watcher);
}
