#include "close/reports.h"

#include "base/log.h"
#include "base/work_queue.h"
#include "close/courier.h"
#include "close/timetable.h"
#include "close/watcher.h"
#include "close/writer.h"

#include <malloc.h>

#define READING_WAIT (10 * SECOND)
#define READING_POLL (SECOND / 10)

/* One client's calls to prepare cannot be told from another's. So a reading, or Stripe's refusal,
 * stands for at least this long, and polling does not repeat it. */
#define PREPARATION_MEMORY MINUTE

enum {
    /* With the timetable's, still fewer than the connections for queries. */
    WRITERS = 2,
    MAX_WAITING_REQUESTS = 32,
    MAX_DOWNLOADS = 256,
};

struct Reports {
    ReportsConfig config;
    BalanceReader *balance_reader;
    Timetable *timetable;
    Courier *courier;
    Watcher *watcher;
    WorkQueue *requests, *downloads;
    _Atomic bool stopping;
};

typedef struct {
    ReportPlan plan; /* owns its account and timezone */
    Millis asked_at;
    Millis wait_until; /* on clock_steady */
    ReportDone done;
    void *context;
} Request;

static GString *write_requested(Reports *reports, const Request *request, Error *error)
{
    const ReportsConfig *config = &reports->config;
    for (; !reports->stopping; clock_sleep(READING_POLL)) {
        g_autoptr(Db) db = db_acquire(config->query_pool, error);
        g_autoptr(Sources) sources = db ? sources_gather(config, reports->balance_reader, db,
                                                         &request->plan, request->asked_at, error)
                                        : NULL;
        if (!sources)
            return NULL;
        if (!sources_are_being_read(sources) || clock_steady() >= request->wait_until)
            return report_write(db, config->config, &request->plan, sources, error);
    }
    fail(error, ERROR_UNAVAILABLE, "Closeout is shutting down.");
    return NULL;
}

static void request_free(Request *request)
{
    g_free((char *)request->plan.account);
    g_free((char *)request->plan.timezone);
    g_free(request);
}

static void serve(GPtrArray *batch, void *reports)
{
    Request *request = batch->pdata[0];
    request->wait_until = clock_steady() + READING_WAIT;
    Error error = {0};
    g_autoptr(GString) model = write_requested(reports, request, &error);
    request->done(model ? model->str : NULL, &error, request->context);
    request_free(request);
    if (model)
        g_string_free(g_steal_pointer(&model), true);
    /* A report's buffers take megabytes, and each writer's heap would otherwise keep its own. */
    malloc_trim(0);
}

bool reports_request(Reports *reports, const ReportPlan *plan, ReportDone done, void *context,
                     Error *error)
{
    Request *request = g_new(Request, 1);
    *request = (Request){.plan = *plan, .asked_at = clock_now(), .done = done, .context = context};
    request->plan.account = g_strdup(plan->account);
    request->plan.timezone = g_strdup(plan->timezone);
    if (work_queue_push(reports->requests, request))
        return true;
    request_free(request);
    return fail(error, ERROR_UNAVAILABLE,
                "Too many reports are waiting to be written, or Closeout is shutting down.");
}

GString *reports_prepare(Reports *reports, Db *db, const ReportPlan *plan, Error *error)
{
    Millis asked_at = (clock_now() / PREPARATION_MEMORY - 1) * PREPARATION_MEMORY;
    g_autoptr(Sources) sources =
        sources_gather(&reports->config, reports->balance_reader, db, plan, asked_at, error);
    return sources ? sources_progress_json(sources, plan) : NULL;
}

typedef struct {
    Items *items;
    ItemsDone done;
    void *context;
} Download;

static void serve_download(GPtrArray *batch, void *context)
{
    const Reports *reports = context;
    g_autofree Download *download = batch->pdata[0];
    Error error = {0};
    g_autoptr(Db) db = db_acquire(reports->config.query_pool, &error);
    GString *part = db ? items_next(download->items, db, &error) : NULL;
    if (!part)
        log_warning("a report's items were cut short", "error", error.message);
    download->done(part, download->context);
}

void reports_read_items(Reports *reports, Items *items, ItemsDone done, void *context)
{
    Download *download = g_memdup2(&(Download){items, done, context}, sizeof(Download));
    if (!work_queue_push(reports->downloads, download)) {
        g_free(download);
        done(NULL, context);
    }
}

Reports *reports_start(const ReportsConfig *config)
{
    Reports *reports = g_new0(Reports, 1);
    reports->config = *config;
    reports->balance_reader = balance_reader_start(&reports->config);
    reports->timetable = timetable_start(&reports->config, reports->balance_reader);
    reports->courier = courier_start(config->config, config->background_pool);
    reports->watcher = watcher_start(&reports->config);
    reports->requests = work_queue_new(
        &(WorkQueueConfig){"reports", WRITERS, 1, MAX_WAITING_REQUESTS, serve, .context = reports});
    reports->downloads = work_queue_new(
        &(WorkQueueConfig){"items", 1, 1, MAX_DOWNLOADS, serve_download, .context = reports});
    return reports;
}

void reports_stop(Reports *reports)
{
    reports->stopping = true;
    balance_reader_stop(reports->balance_reader);
    courier_stop(reports->courier);
    timetable_stop(reports->timetable);
    watcher_stop(reports->watcher);
    work_queue_close(reports->requests);
    work_queue_close(reports->downloads);
}

void reports_free(Reports *reports)
{
    work_queue_free(reports->downloads);
    work_queue_free(reports->requests);
    watcher_free(reports->watcher);
    courier_free(reports->courier);
    timetable_free(reports->timetable);
    balance_reader_free(reports->balance_reader);
    g_free(reports);
}
