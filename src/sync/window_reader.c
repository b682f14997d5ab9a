#include "sync/window_reader.h"

#include "access/identity.h"
#include "base/json.h"
#include "base/log.h"
#include "base/metrics.h"
#include "core/backoff.h"
#include "store/lease.h"
#include "stripe/paging.h"
#include "sync/importer.h"
#include "sync/imports.h"
#include "sync/pacing.h"
#include "sync/page_commit.h"

#define TURN SECOND
#define LONGEST_BACKOFF (30 * SECOND)
#define LONGEST_OUTAGE_BACKOFF (15 * MINUTE)

enum {
    MAX_PAGES_THAT_LEAD_NOWHERE = 8,
    /* Past this many failures in a row, trying every half minute would only spend the budget. */
    FAILURES_THAT_MEAN_AN_OUTAGE = 20,
};

static const char *keep(Walk *walk, const char *text)
{
    return text ? g_string_chunk_insert(walk->strings, text) : NULL;
}

static Window window_from(Walk *walk, const DbRows *row)
{
    return (Window){.path = keep(walk, db_get_text(row, 0, "path")),
                    .filters = keep(walk, db_get_text(row, 0, "filters")),
                    .kind = name_index(cursor_kind_names, G_N_ELEMENTS(cursor_kind_names),
                                       db_get_text(row, 0, "kind")),
                    .timed = db_get_bool(row, 0, "timed"),
                    .covers = db_get_bool(row, 0, "covers"),
                    .from = db_get_int(row, 0, "from_second"),
                    .to = db_get_int(row, 0, "to_second"),
                    .restarts = db_get_int(row, 0, "restarts"),
                    .cursor = keep(walk, db_get_text(row, 0, "cursor")),
                    .step = db_get_int(row, 0, "step"),
                    .floor = db_get_int(row, 0, "floor_second"),
                    .top = db_get_int(row, 0, "top_second"),
                    .reached = db_get_int(row, 0, "reached_second")};
}

Walk *walk_claim(Service *service, Ticker *ticker, Db *db, Purposes own, Purposes connected,
                 Error *error)
{
    const DbRows *row = db_query(db, SQL_IMPORTS_CLAIM,
                                 DB_ARGS(db_int(own), db_int(connected), db_int(LEASE_TERM),
                                         db_int(PURPOSE_USER), db_int(PURPOSE_EVENTS)),
                                 error);
    if (db_count(row) == 0)
        return NULL;
    Walk *walk = g_new(Walk, 1);
    *walk = (Walk){.service = service,
                   .ticker = ticker,
                   .strings = g_string_chunk_new(1024),
                   .purpose = (Purpose)db_get_int(row, 0, "priority"),
                   .page_size = db_get_int(row, 0, "page_size"),
                   .open_windows = db_get_int(row, 0, "open_windows"),
                   .children = db_get_bool(row, 0, "children"),
                   .began = db_get_int(row, 0, "created"),
                   .number = db_get_int(row, 0, "number"),
                   .fence = db_get_int(row, 0, "fence"),
                   .failures = db_get_int(row, 0, "failures")};
    walk->import_id = keep(walk, db_get_text(row, 0, "import_id"));
    walk->account = keep(walk, db_get_text(row, 0, "account"));
    walk->parent_id = keep(walk, db_get_text(row, 0, "parent_id"));
    walk->window = window_from(walk, row);
    return walk;
}

void walk_free(Walk *walk)
{
    g_string_chunk_free(walk->strings);
    g_free(walk);
}

/* Ends the lease. If this fails, the lease runs out instead. */
static void release(Walk *walk, Millis pause, const char *problem)
{
    Error error = {0};
    g_autoptr(Db) db = db_acquire(walk->service->background_pool, &error);
    if (db)
        db_query(db, SQL_IMPORTS_RELEASE,
                 DB_ARGS(db_text(walk->import_id), db_int(walk->number), db_int(walk->fence),
                         db_int(pause), db_text(problem)),
                 &error);
}

static void back_off(Walk *walk, const Error *error)
{
    if (!ticker_sleep(walk->ticker, 0)) {
        release(walk, 0, NULL);
        return;
    }
    log_warning("an import is backing off", "import", walk->import_id, "error", error->message);
    bool outage = walk->failures >= FAILURES_THAT_MEAN_AN_OUTAGE && walk->purpose != PURPOSE_USER;
    Millis pause =
        backoff(walk->failures + 1, SECOND / 2, outage ? LONGEST_OUTAGE_BACKOFF : LONGEST_BACKOFF);
    g_autofree char *problem = g_utf8_make_valid(error->message, -1);
    release(walk, with_jitter(pause, g_random_double()), problem);
}

/* Ends the whole import, as long as the lease is still ours. */
static void end_import(Walk *walk, ImportState state, const char *failure, const char *message)
{
    if (failure)
        log_error("an import failed", "import", walk->import_id, "failure", failure, "error",
                  message);
    Error error = {0};
    g_autofree char *problem = message ? g_utf8_make_valid(message, -1) : NULL;
    g_autoptr(Db) db = db_acquire(walk->service->background_pool, &error);
    if (!db)
        return;
    db_send(db, SQL_IMPORTS_LOCK, DB_ARGS(db_text(walk->import_id)));
    db_query(db, SQL_IMPORTS_SET_STATE,
             DB_ARGS(db_text(walk->import_id), db_text(import_state_names[state]), db_text(failure),
                     db_text(problem), db_int(walk->number), db_int(walk->fence)),
             &error);
}

/* Commits a step. False if the walk is over for this worker. */
static bool take_step(Walk *walk, Evidence *evidence, const PageOutline *outline, const Step *step)
{
    Error error = {0};
    Fate fate = page_commit(walk, evidence, outline, step, &error);
    if (fate == FATE_FENCED_OUT)
        log_info("a window's lease ended before its page was confirmed", "import", walk->import_id);
    if (fate == FATE_REFUSED)
        end_import(walk, IMPORT_FAILED, "stuck", error.message);
    if (fate == FATE_UNCERTAIN && ticker_sleep(walk->ticker, 0)) {
        /* The checkpoint is safe whatever happened, so the import goes on when it can. */
        fail(&error, ERROR_UNAVAILABLE, "A page's commit stayed uncertain: %s", error.message);
        log_error("an import cannot commit", "import", walk->import_id, "error", error.message);
        metrics_add(METRIC_PAGES, "stalled", 1);
        back_off(walk, &error);
    }
    if (fate != FATE_COMMITTED)
        return false;

    metrics_add(METRIC_PAGES, "committed", 1);
    walk->window = step->window;
    walk->window.cursor = keep(walk, step->window.cursor);
    walk->failures = 0;
    if (step->spawns)
        importer_wake(walk->service->importer);
    return !walk->window.done;
}

static void handle_refusal(Walk *walk, const HttpReply *reply, Evidence *evidence)
{
    Error error = {0};
    stripe_fail(reply, walk->window.path, &error);
    g_autoptr(cJSON) body = json_parse(bytes_in(reply->body));
    bool account_gone =
        *walk->account && same(json_string(json_get(body, "error"), "code"), "account_invalid");
    Step step;
    if (!page_cursor_is_dead(&walk->window, reply->status, json_get(body, "error"))) {
        if (error.kind == ERROR_UNAVAILABLE)
            back_off(walk, &error);
        else
            end_import(walk, IMPORT_FAILED, account_gone ? "account_gone" : "refused",
                       error.message);
    } else if (window_restart(&walk->window, &step)) {
        log_info("a cursor died, so its window starts again", "import", walk->import_id);
        take_step(walk, evidence, NULL, &step);
    } else {
        end_import(walk, IMPORT_FAILED, "stuck", error.message);
    }
}

static bool may_split(const Walk *walk)
{
    return (walk->purpose == PURPOSE_USER || walk->purpose == PURPOSE_SCHEDULED) &&
           walk->open_windows < BULK_WORKERS;
}

static bool read_page(Walk *walk, Evidence *evidence, PageOutline *outline)
{
    Error error = {0};
    g_autofree char *target = page_request(&walk->window, walk->page_size);
    g_autoptr(HttpReply) reply =
        pacing_read(walk->service, walk->ticker, walk->purpose, walk->account, target, &error);
    if (reply && reply->status != 200) {
        handle_refusal(walk, reply, evidence);
        return false;
    }
    if (reply) {
        Origin origin = identity_origin(walk->service->identity, evidence, SOURCE_OBJECT_LIST,
                                        walk->account, reply);
        origin.parent_id = walk->parent_id;
        origin.backfill = walk->purpose == PURPOSE_USER;
        origin.children = walk->children;
        if (page_observe(&origin, &walk->window, bytes_in(reply->body), outline, &error))
            return true;
    }
    if (error.kind == ERROR_UNAVAILABLE)
        back_off(walk, &error);
    else
        end_import(walk, IMPORT_FAILED, "stuck", error.message);
    return false;
}

static bool walk_one_page(Walk *walk)
{
    g_autoptr(Evidence) evidence = evidence_new();
    PageOutline outline;
    Step step;
    if (!read_page(walk, evidence, &outline))
        return false;
    if (window_advance(&walk->window, &outline, &step)) {
        if (may_split(walk))
            window_split(&step, &outline, walk->open_windows);
        return take_step(walk, evidence, &outline, &step);
    }

    Error error = {0};
    fail(&error, ERROR_UNAVAILABLE, "Stripe's page of %s claims more, but shows no way to it.",
         walk->window.path);
    if (walk->failures + 1 < MAX_PAGES_THAT_LEAD_NOWHERE)
        back_off(walk, &error);
    else
        end_import(walk, IMPORT_FAILED, "stuck", error.message);
    return false;
}

/* Lists are newest first, so a scan has usually found all that it was after long before its end. */
static bool is_still_wanted(const Walk *walk)
{
    if (walk->purpose != PURPOSE_SCAN)
        return true;
    Error error = {0};
    g_autoptr(Db) db = db_acquire(walk->service->background_pool, &error);
    const DbRows *row = db ? db_query(db, SQL_SEARCHES_STILL_WANTED,
                                      DB_ARGS(db_text(walk->account), db_text(walk->window.path),
                                              db_time(walk->began)),
                                      &error)
                           : NULL;
    return !row || db_get_bool(row, 0, "wanted");
}

void walk_run(Walk *walk)
{
    Millis turn_ends = clock_steady() + TURN;
    while (walk_one_page(walk)) {
        if (!is_still_wanted(walk)) {
            end_import(walk, IMPORT_COMPLETE, NULL, NULL);
            return;
        }
        if (clock_steady() >= turn_ends) {
            release(walk, 0, NULL);
            return;
        }
    }
}
