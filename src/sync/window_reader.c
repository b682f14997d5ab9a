#include "sync/window_reader.h"

#include "base/json.h"
#include "base/log.h"
#include "base/metrics.h"
#include "core/backoff.h"
#include "store/searches.h"
#include "stripe/paging.h"
#include "sync/page_commit.h"

#define TURN SECOND
#define LONGEST_BACKOFF (30 * SECOND)
#define LONGEST_OUTAGE_BACKOFF (15 * MINUTE)

enum {
    MAX_PAGES_THAT_LEAD_NOWHERE = 8,
    /* Past this many failures in a row, trying every half minute would only spend the budget. */
    FAILURES_THAT_MEAN_AN_OUTAGE = 20,
};

struct WindowReader {
    const Worker *worker;
    GStringChunk *strings;
    Import import;
    WindowLease lease;
    Window window;
    int64_t open_windows, failures;
};

static void keep(WindowReader *reader, const char **text)
{
    if (*text)
        *text = g_string_chunk_insert(reader->strings, *text);
}

WindowReader *window_reader_claim(const Worker *worker, Purposes wanted)
{
    Error error = {0};
    const ClaimedWindow *claimed = NULL;
    g_autoptr(Db) db = db_acquire(worker->pool, &error);
    if (db)
        window_claim(db, wanted & pacing_allowance(worker->pacing, false).allowed,
                     wanted & pacing_allowance(worker->pacing, true).allowed, &claimed, &error);
    if (!claimed)
        return NULL;
    WindowReader *reader = g_new(WindowReader, 1);
    *reader = (WindowReader){.worker = worker,
                             .strings = g_string_chunk_new(1024),
                             .import = claimed->import,
                             .lease = claimed->lease,
                             .window = claimed->window,
                             .open_windows = claimed->open_windows,
                             .failures = claimed->failures};
    /* The reader outlasts the connection that these came by. */
    const char **borrowed[] = {
        &reader->import.id,      &reader->import.account,   &reader->import.path,
        &reader->import.filters, &reader->import.parent_id, &reader->lease.import_id,
        &reader->window.path,    &reader->window.filters,   &reader->window.cursor};
    for (size_t i = 0; i < G_N_ELEMENTS(borrowed); i++)
        keep(reader, borrowed[i]);
    return reader;
}

const WindowLease *window_reader_lease(const WindowReader *reader)
{
    return &reader->lease;
}

void window_reader_free(WindowReader *reader)
{
    g_string_chunk_free(reader->strings);
    g_free(reader);
}

/* Ends the lease. If this fails, the lease runs out instead. */
static void release(WindowReader *reader, Millis pause, const char *problem)
{
    Error error = {0};
    g_autoptr(Db) db = db_acquire(reader->worker->pool, &error);
    if (db)
        window_release(db, &reader->lease, pause, problem, &error);
}

static void back_off(WindowReader *reader, const Error *error)
{
    if (!ticker_sleep(reader->worker->ticker, 0)) {
        release(reader, 0, NULL);
        return;
    }
    log_warning("an import is backing off", "import", reader->import.id, "error", error->message);
    bool outage =
        reader->failures >= FAILURES_THAT_MEAN_AN_OUTAGE && reader->import.purpose != PURPOSE_USER;
    Millis pause = backoff(reader->failures + 1, SECOND / 2,
                           outage ? LONGEST_OUTAGE_BACKOFF : LONGEST_BACKOFF);
    g_autofree char *problem = g_utf8_make_valid(error->message, -1);
    release(reader, with_jitter(pause, g_random_double()), problem);
}

/* Ends the whole import, as long as the lease is still ours. */
static void end_import(WindowReader *reader, ImportFailure failure, const char *message)
{
    if (failure)
        log_error("an import failed", "import", reader->import.id, "failure",
                  import_failure_names[failure], "error", message);
    Error error = {0};
    g_autofree char *problem = message ? g_utf8_make_valid(message, -1) : NULL;
    g_autoptr(Db) db = db_acquire(reader->worker->pool, &error);
    if (db)
        import_end(db, &reader->lease, failure, problem, &error);
}

/* Commits a step. False if this worker's turn is over. */
static bool take_step(WindowReader *reader, Evidence *evidence, const PageOutline *outline,
                      const Step *step)
{
    Error error = {0};
    Checkpoint checkpoint = {reader->lease, reader->window.step, outline, *step};
    Fate fate = page_commit(reader->worker, evidence, &checkpoint, &reader->open_windows, &error);
    if (fate == FATE_FENCED_OUT)
        log_info("a window's lease ended before its page was confirmed", "import",
                 reader->import.id);
    if (fate == FATE_REFUSED)
        end_import(reader, FAILURE_STUCK, error.message);
    if (fate == FATE_UNCERTAIN && ticker_sleep(reader->worker->ticker, 0)) {
        /* The checkpoint is safe whatever happened, so the import goes on when it can. */
        fail(&error, ERROR_UNAVAILABLE, "A page's commit stayed uncertain: %s", error.message);
        log_error("an import cannot commit", "import", reader->import.id, "error", error.message);
        metrics_add(METRIC_PAGES, "stalled", 1);
        back_off(reader, &error);
    }
    if (fate != FATE_COMMITTED)
        return false;

    metrics_add(METRIC_PAGES, "committed", 1);
    reader->window = step->window;
    keep(reader, &reader->window.cursor);
    reader->failures = 0;
    if (step->spawns)
        ticker_wake(reader->worker->ticker);
    return !reader->window.done;
}

static void handle_refusal(WindowReader *reader, const HttpReply *reply, Evidence *evidence)
{
    Error error = {0};
    stripe_fail(reply, reader->window.path, &error);
    g_autoptr(cJSON) body = json_parse(bytes_in(reply->body));
    bool account_gone = *reader->import.account &&
                        same(json_string(json_get(body, "error"), "code"), "account_invalid");
    Step step;
    if (!page_cursor_is_dead(&reader->window, reply->status, json_get(body, "error"))) {
        if (error.kind == ERROR_UNAVAILABLE)
            back_off(reader, &error);
        else
            end_import(reader, account_gone ? FAILURE_ACCOUNT_GONE : FAILURE_REFUSED,
                       error.message);
    } else if (window_restart(&reader->window, &step)) {
        log_info("a cursor died, so its window starts again", "import", reader->import.id);
        take_step(reader, evidence, NULL, &step);
    } else {
        end_import(reader, FAILURE_STUCK, error.message);
    }
}

static bool may_split(const WindowReader *reader)
{
    Purpose purpose = reader->import.purpose;
    return (purpose == PURPOSE_USER || purpose == PURPOSE_SCHEDULED || purpose == PURPOSE_REPORT) &&
           reader->open_windows < BULK_WORKERS;
}

static bool read_page(WindowReader *reader, Evidence *evidence, PageOutline *outline)
{
    Error error = {0};
    g_autofree char *target = page_request(&reader->window, reader->import.page_size);
    g_autoptr(HttpReply) reply =
        pacing_read(reader->worker->pacing, reader->worker->ticker, reader->import.purpose,
                    reader->import.account, target, &error);
    if (reply && reply->status != 200) {
        handle_refusal(reader, reply, evidence);
        return false;
    }
    if (reply) {
        Origin origin = identity_origin(reader->worker->identity, evidence, SOURCE_OBJECT_LIST,
                                        reader->import.account, reply);
        origin.parent_id = reader->import.parent_id;
        origin.backfill = reader->import.purpose == PURPOSE_USER;
        origin.children = reader->import.children;
        if (page_observe(&origin, &reader->window, bytes_in(reply->body), outline, &error))
            return true;
    }
    if (error.kind == ERROR_UNAVAILABLE)
        back_off(reader, &error);
    else
        end_import(reader, FAILURE_STUCK, error.message);
    return false;
}

static bool read_and_commit_page(WindowReader *reader)
{
    g_autoptr(Evidence) evidence = evidence_new();
    PageOutline outline;
    Step step;
    if (!read_page(reader, evidence, &outline))
        return false;
    if (window_advance(&reader->window, &outline, &step)) {
        if (may_split(reader))
            window_split(&step, &outline, reader->open_windows);
        return take_step(reader, evidence, &outline, &step);
    }

    Error error = {0};
    fail(&error, ERROR_UNAVAILABLE, "Stripe's page of %s claims more, but shows no way to it.",
         reader->window.path);
    if (reader->failures + 1 < MAX_PAGES_THAT_LEAD_NOWHERE)
        back_off(reader, &error);
    else
        end_import(reader, FAILURE_STUCK, error.message);
    return false;
}

/* Lists are newest first, so a scan has usually found all that it was after long before its end. */
static bool is_still_wanted(const WindowReader *reader)
{
    if (reader->import.purpose != PURPOSE_SCAN)
        return true;
    Error error = {0};
    g_autoptr(Db) db = db_acquire(reader->worker->pool, &error);
    bool wanted = true;
    if (db)
        search_is_wanted(db, &reader->import, &wanted, &error);
    return wanted;
}

void window_reader_run(WindowReader *reader)
{
    Millis turn_ends = clock_steady() + TURN;
    while (read_and_commit_page(reader)) {
        if (!is_still_wanted(reader)) {
            end_import(reader, FAILURE_NONE, NULL);
            return;
        }
        if (clock_steady() >= turn_ends) {
            release(reader, 0, NULL);
            return;
        }
    }
}
