#include "sync/fetcher.h"

#include "base/log.h"
#include "core/backoff.h"
#include "store/fetches.h"
#include "stripe/target.h"
#include "sync/imports.h"

/* The strings of `*fetch` last as long as `evidence`. */
static bool claim_object(const Worker *worker, Evidence *evidence, ClaimedFetch *fetch)
{
    Error error = {0};
    g_autoptr(Db) db = db_acquire(worker->pool, &error);
    const GPtrArray *claimed =
        db ? fetch_claim_object(db, pacing_allowance(worker->pacing, false).allowed,
                                pacing_allowance(worker->pacing, true).allowed, &error)
           : NULL;
    if (!claimed || claimed->len == 0)
        return false;
    *fetch = *(const ClaimedFetch *)claimed->pdata[0];
    const char **borrowed[] = {&fetch->finished.account, &fetch->finished.path,
                               &fetch->finished.filters, &fetch->type, &fetch->id};
    for (size_t i = 0; i < G_N_ELEMENTS(borrowed); i++)
        *borrowed[i] = evidence_keep(evidence, *borrowed[i]);
    return true;
}

/* False if the read is worth trying again. */
static bool observe_answer(const Worker *worker, const ClaimedFetch *fetch, const HttpReply *reply,
                           Evidence *evidence, Error *error)
{
    Origin origin = identity_origin(worker->identity, evidence, SOURCE_OBJECT_LIST,
                                    fetch->finished.account, reply);
    origin.expanded = strstr(fetch->finished.path, EXPANSION_QUERY) != NULL;
    if (reply->status == 200) {
        Bytes text = observe_keep(evidence, bytes_in(reply->body));
        g_autoptr(cJSON) tree = observe_parse(evidence, text).tree;
        if (!tree)
            return fail(error, ERROR_UNAVAILABLE, "Stripe's reply for %s is not whole.",
                        fetch->finished.path);
        if (same(fetch->type, "v2.core.event"))
            observe_event(&origin, text);
        else
            observe_object(&origin, text);
        return true;
    }
    stripe_fail(reply, fetch->finished.path, error);
    const Resource *resource = resource_of_type(fetch->type);
    if (error->kind == ERROR_NOT_FOUND && fetch->was_seen && resource &&
        resource->flags & DELETABLE) {
        observe_missing(&origin, fetch->type, fetch->id);
    } else if (error->kind != ERROR_UNAVAILABLE) {
        log_warning("an object cannot be read", "error", error->message);
        /* An action on it would otherwise wait for this read for ever. */
        observe_name(&origin, fetch->type, fetch->id, NULL)->unreadable = true;
    }
    return error->kind != ERROR_UNAVAILABLE;
}

bool fetch_one_object(const Worker *worker)
{
    g_autoptr(Evidence) evidence = evidence_new();
    ClaimedFetch fetch;
    if (!claim_object(worker, evidence, &fetch))
        return false;
    ticker_wake(worker->ticker);

    Error error = {0};
    g_autoptr(HttpReply) reply = pacing_read(worker->pacing, worker->ticker, fetch.purpose,
                                             fetch.finished.account, fetch.finished.path, &error);
    bool answered = reply && observe_answer(worker, &fetch, reply, evidence, &error);
    Change change = {.evidence = evidence, .fetch = &fetch.finished};
    g_autoptr(Db) db = db_acquire(worker->pool, &error);
    if (!db || (answered && commit_one(worker->committer, db, &change, &error)))
        return true;
    Millis pause = with_jitter(backoff(fetch.failures + 1, SECOND, HOUR), g_random_double());
    fetch_postpone(db, &fetch.finished, clock_now() + pause, &error);
    return true;
}

int fetch_child_lists(Db *db, Error *error)
{
    const GPtrArray *due = fetch_claim_lists(db, error);
    if (!due || due->len == 0)
        return due ? 0 : -1;
    EACH (const ClaimedFetch, fetch, due) {
        ImportPlan plan = {.purpose = fetch->for_user ? PURPOSE_USER_CHILD : PURPOSE_CHILD,
                           .account = fetch->finished.account,
                           .path = fetch->finished.path,
                           .filters = fetch->finished.filters};
        g_free(import_send(db, &plan, clock_now()));
        fetch_send_finished(db, &fetch->finished);
    }
    return db_sync(db, error) ? (int)due->len : -1;
}
