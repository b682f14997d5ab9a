#include "sync/pacing.h"

#include "access/identity.h"
#include "base/metrics.h"

#include <pthread.h>

#define RECOUNT_PAYMENTS_EVERY (10 * MINUTE)
#define BRIEF_READ_TIMEOUT (3 * SECOND)

struct Pacing {
    pthread_mutex_t lock;
    Allowance allowances[2];
    int64_t accounts;
    /* Only the scheduler's thread uses these. */
    int64_t payments[2];
    Millis payments_counted;
};

Pacing *pacing_new(void)
{
    Pacing *pacing = g_new0(Pacing, 1);
    pthread_mutex_init(&pacing->lock, NULL);
    return pacing;
}

void pacing_free(Pacing *pacing)
{
    pthread_mutex_destroy(&pacing->lock);
    g_free(pacing);
}

static Allowance allowance_from(const DbRows *counts, bool connected, int64_t budget)
{
    Allowance allowance = {.budget = budget};
    int64_t reads[PURPOSE_COUNT] = {0};
    for (int row = 0; row < db_count(counts); row++) {
        int purpose = name_index(purpose_names, PURPOSE_COUNT, db_get_text(counts, row, "purpose"));
        if (purpose < 0 || db_get_bool(counts, row, "connected") != connected)
            continue;
        reads[purpose] = db_get_int(counts, row, "count");
        allowance.used += reads[purpose];
    }
    allowance.allowed = purposes_within_budget(reads, budget);
    return allowance;
}

bool pacing_refresh(Service *service, Db *db, Error *error)
{
    Pacing *pacing = service->pacing;
    bool recount = clock_now() - pacing->payments_counted > RECOUNT_PAYMENTS_EVERY;
    const DbRows *payments = recount ? db_send(db, SQL_PACING_PAYMENTS, NO_ARGS) : NULL;
    const DbRows *counts = db_query(db, SQL_PACING_READS, NO_ARGS, error);
    if (!counts)
        return false;

    pthread_mutex_lock(&pacing->lock);
    if (payments) {
        pacing->payments[false] = db_get_int(payments, 0, "own");
        pacing->payments[true] = db_get_int(payments, 0, "connected");
        pacing->accounts = db_get_int(payments, 0, "accounts");
        pacing->payments_counted = clock_now();
    }
    for (int connected = 0; connected < 2; connected++) {
        int64_t stated = service->config->read_budget;
        pacing->allowances[connected] = allowance_from(
            counts, connected, stated ? stated : read_budget_for(pacing->payments[connected]));
    }
    pthread_mutex_unlock(&pacing->lock);
    return true;
}

Allowance pacing_allowance(Pacing *pacing, bool connected)
{
    pthread_mutex_lock(&pacing->lock);
    Allowance allowance = pacing->allowances[connected];
    pthread_mutex_unlock(&pacing->lock);
    return allowance;
}

int64_t pacing_connected_stretch(Pacing *pacing)
{
    pthread_mutex_lock(&pacing->lock);
    int64_t stretch = connected_stretch(pacing->accounts, pacing->allowances[true].budget);
    pthread_mutex_unlock(&pacing->lock);
    return stretch;
}

static const DbRows *adjust(Db *db, Statement statement, DbArgs args, Error *error)
{
    if (!db)
        return NULL;
    db_send(db, SQL_SESSION_RELAX, NO_ARGS);
    return db_query(db, statement, args, error);
}

static const DbRows *take_slot(Service *service, Db *db, Purpose purpose, bool connected,
                               Error *error)
{
    return adjust(db, SQL_PACING_TAKE_SLOT,
                  DB_ARGS(db_bool(connected), db_text(purpose_names[purpose]),
                          db_int(service->config->stripe_rate)),
                  error);
}

static bool wait_for_turn(Service *service, Ticker *ticker, Purpose purpose, const char *account,
                          Error *error)
{
    g_autoptr(Db) db = db_acquire(service->background_pool, error);
    const DbRows *slot = take_slot(service, db, purpose, *account, error);
    if (!slot)
        return false;
    Millis wait = db_get_int(slot, 0, "wait");
    g_clear_pointer(&db, db_release);
    return ticker_sleep(ticker, wait) ||
           fail(error, ERROR_UNAVAILABLE, "Closeout is shutting down.");
}

HttpReply *pacing_read(Service *service, Ticker *ticker, Purpose purpose, const char *account,
                       const char *target, Error *error)
{
    if (!wait_for_turn(service, ticker, purpose, account, error))
        return NULL;
    metrics_add(METRIC_READS, purpose_names[purpose], 1);
    StripeRequest request = {.target = target,
                             .api_key = identity_credentials(service->identity)->api_key,
                             .account = account};
    HttpReply *reply = stripe_call(service->stripe, &request);
    if (reply->status == 429) {
        Error ignored = {0};
        g_autoptr(Db) db = db_acquire(service->background_pool, &ignored);
        adjust(db, SQL_PACING_SLOW_DOWN, NO_ARGS, &ignored);
    }
    return reply;
}

HttpReply *pacing_read_briefly(Service *service, Db *db, Purpose purpose, const char *target,
                               Error *error)
{
    if (!take_slot(service, db, purpose, false, error))
        return NULL;
    metrics_add(METRIC_READS, purpose_names[purpose], 1);
    StripeRequest request = {.target = target,
                             .api_key = identity_credentials(service->identity)->api_key,
                             .timeout = BRIEF_READ_TIMEOUT};
    return stripe_call(service->stripe, &request);
}
