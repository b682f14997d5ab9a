#include "sync/fetcher.h"

#include "access/identity.h"
#include "base/log.h"
#include "commit/committer.h"
#include "core/backoff.h"
#include "store/fetches.h"
#include "sync/imports.h"
#include "sync/pacing.h"

/* Should a worker die, another takes over after this. Should it only be slow, it costs a read. */
#define CLAIM_TERM (10 * SECOND)

enum {
    LISTS_AT_ONCE = 100
};

/* A claimed row of closeout.fetches. */
typedef struct {
    Change change;
    const char *account, *path, *type, *id;
    int64_t asks, failures;
    bool was_seen; /* without which a 404 may be only a mistaken id */
} Errand;

static bool may_fetch(Service *service, bool connected)
{
    return pacing_allowance(service->pacing, connected).allowed & PURPOSE_BIT(PURPOSE_FETCH);
}

static bool claim_object(Service *service, Errand *errand)
{
    Error error = {0};
    g_autoptr(Db) db = db_acquire(service->background_pool, &error);
    const DbRows *row = db ? db_query(db, SQL_FETCHES_CLAIM,
                                      DB_ARGS(db_int(1), db_bool(false), db_int(CLAIM_TERM),
                                              db_bool(may_fetch(service, false)),
                                              db_bool(may_fetch(service, true))),
                                      &error)
                           : NULL;
    if (db_count(row) == 0)
        return false;
    Evidence *evidence = errand->change.evidence;
    errand->account = evidence_keep(evidence, db_get_text(row, 0, "account"));
    errand->path = evidence_keep(evidence, db_get_text(row, 0, "path"));
    errand->type = evidence_keep(evidence, db_get_text(row, 0, "type"));
    errand->id = evidence_keep(evidence, db_get_text(row, 0, "object_id"));
    errand->asks = db_get_int(row, 0, "asks");
    errand->was_seen = db_get_bool(row, 0, "was_seen");
    errand->failures = db_get_int(row, 0, "failures");
    return true;
}

static void finish_errand(Change *change, Db *db)
{
    const Errand *errand = (Errand *)change;
    fetch_send_finished(db, &(FinishedFetch){errand->account, errand->path, "", errand->asks});
}

/* False if the read is worth trying again. */
static bool observe_answer(Service *service, Errand *errand, const HttpReply *reply, Error *error)
{
    Evidence *evidence = errand->change.evidence;
    Origin origin =
        identity_origin(service->identity, evidence, SOURCE_OBJECT_LIST, errand->account, reply);
    if (reply->status == 200) {
        Bytes text = observe_keep(evidence, bytes_in(reply->body));
        g_autoptr(cJSON) tree = observe_parse(evidence, text).tree;
        if (!tree)
            return fail(error, ERROR_UNAVAILABLE, "Stripe's reply for %s is not whole.",
                        errand->path);
        if (same(errand->type, "v2.core.event"))
            observe_event(&origin, text);
        else
            observe_object(&origin, text);
        return true;
    }
    stripe_fail(reply, errand->path, error);
    const Resource *resource = resource_of_type(errand->type);
    if (error->kind == ERROR_NOT_FOUND && errand->was_seen && resource &&
        resource->flags & DELETABLE) {
        observe_missing(&origin, errand->type, errand->id);
    } else if (error->kind != ERROR_UNAVAILABLE) {
        log_warning("an object cannot be read", "error", error->message);
        /* An action on it would otherwise wait for this read for ever. */
        observe_name(&origin, errand->type, errand->id, NULL)->unreadable = true;
    }
    return error->kind != ERROR_UNAVAILABLE;
}

bool fetch_one_object(Service *service, Ticker *ticker)
{
    g_autoptr(Evidence) evidence = evidence_new();
    Errand errand = {.change = {.evidence = evidence, .write = finish_errand}};
    if (!claim_object(service, &errand))
        return false;
    ticker_wake(ticker);

    Error error = {0};
    g_autoptr(HttpReply) reply =
        pacing_read(service, ticker, PURPOSE_FETCH, errand.account, errand.path, &error);
    bool answered = reply && observe_answer(service, &errand, reply, &error);
    g_autoptr(Db) db = db_acquire(service->background_pool, &error);
    if (!db || (answered && commit_one(service->committer, db, &errand.change, &error)))
        return true;
    Millis pause = with_jitter(backoff(errand.failures + 1, SECOND, HOUR), g_random_double());
    db_query(db, SQL_FETCHES_POSTPONE,
             DB_ARGS(db_text(errand.account), db_text(errand.path), db_text(""),
                     db_time(clock_now() + pause)),
             &error);
    return true;
}

int fetch_child_lists(Service *service G_GNUC_UNUSED, Db *db, Error *error)
{
    const DbRows *due = db_query(db, SQL_FETCHES_CLAIM,
                                 DB_ARGS(db_int(LISTS_AT_ONCE), db_bool(true), db_int(CLAIM_TERM),
                                         db_bool(true), db_bool(true)),
                                 error);
    if (db_count(due) == 0)
        return due ? 0 : -1;
    for (int row = 0; row < db_count(due); row++) {
        ImportPlan plan = {.purpose = db_get_bool(due, row, "for_user") ? PURPOSE_USER_CHILD
                                                                        : PURPOSE_CHILD,
                           .account = db_get_text(due, row, "account"),
                           .path = db_get_text(due, row, "path"),
                           .filters = db_get_text(due, row, "filters")};
        g_free(import_send(db, &plan, clock_now()));
        fetch_send_finished(db, &(FinishedFetch){plan.account, plan.path, plan.filters,
                                                 db_get_int(due, row, "asks")});
    }
    return db_sync(db, error) ? db_count(due) : -1;
}
