#include "close/reports.h"

#include "base/work_queue.h"
#include "close/courier.h"
#include "close/timetable.h"
#include "close/writer.h"
#include "service/parts.h"

#define READING_WAIT (10 * SECOND)
#define READING_POLL (SECOND / 10)

enum {
    /* With the timetable's, still fewer than the connections for queries. */
    WRITERS = 2,
    MAX_WAITING_REQUESTS = 32,
};

struct Reports {
    Service *service;
    Timetable *timetable;
    Courier *courier;
    WorkQueue *requests;
    _Atomic bool stopping;
};

typedef struct {
    ReportPlan plan;   /* owns its timezone */
    Millis wait_until; /* on clock_steady */
    ReportDone done;
    void *context;
} Request;

static bool should_wait(Reports *reports, const Request *request)
{
    Period period = request->plan.period;
    /* A period that ends within a moment was meant to end now, by a clock that is a little fast. */
    if (reports->stopping || clock_steady() >= request->wait_until ||
        period.to > clock_now() + 2 * SECOND)
        return false;
    Error error = {0};
    g_autoptr(Db) db = db_acquire(reports->service->query_pool, &error);
    return db && report_awaits_reading(db, period);
}

static GString *write_requested(Reports *reports, const Request *request, Error *error)
{
    while (should_wait(reports, request))
        clock_sleep(READING_POLL);
    if (reports->stopping) {
        fail(error, ERROR_UNAVAILABLE, "Closeout is shutting down.");
        return NULL;
    }
    g_autoptr(Db) db = db_acquire(reports->service->query_pool, error);
    return db ? report_write(db, reports->service->config, &request->plan, error) : NULL;
}

static void request_free(Request *request)
{
    g_free((char *)request->plan.timezone);
    g_free(request);
}

static void serve(GPtrArray *batch, void *reports)
{
    Request *request = batch->pdata[0];
    Error error = {0};
    g_autoptr(GString) model = write_requested(reports, request, &error);
    request->done(model ? model->str : NULL, &error, request->context);
    request_free(request);
}

bool reports_request(Reports *reports, const ReportPlan *plan, ReportDone done, void *context,
                     Error *error)
{
    Request *request = g_new(Request, 1);
    *request = (Request){*plan, clock_steady() + READING_WAIT, done, context};
    request->plan.timezone = g_strdup(plan->timezone);
    if (work_queue_push(reports->requests, request))
        return true;
    request_free(request);
    return fail(error, ERROR_UNAVAILABLE,
                "Too many reports are waiting to be written, or Closeout is shutting down.");
}

Reports *reports_start(Service *service)
{
    Reports *reports = g_new0(Reports, 1);
    reports->service = service;
    reports->timetable = timetable_start(service);
    reports->courier = courier_start(service);
    reports->requests = work_queue_new(
        &(WorkQueueConfig){"reports", WRITERS, 1, MAX_WAITING_REQUESTS, serve, .context = reports});
    return reports;
}

void reports_stop(Reports *reports)
{
    reports->stopping = true;
    courier_stop(reports->courier);
    timetable_stop(reports->timetable);
    work_queue_close(reports->requests);
}

void reports_free(Reports *reports)
{
    work_queue_free(reports->requests);
    courier_free(reports->courier);
    timetable_free(reports->timetable);
    g_free(reports);
}
