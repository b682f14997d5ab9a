#include "close/courier.h"

#include "base/log.h"
#include "close/channels.h"
#include "core/backoff.h"
#include "store/reports.h"

#define IDLE_PAUSE (SECOND / 2)
#define CLAIM_TERM (CHANNEL_TIMEOUT + 10 * SECOND)

struct Courier {
    const Config *config;
    DbPool *pool;
    Ticker *ticker;
    GPtrArray *channels;
    _Atomic bool stopping;
};

/* Copied out of its row, so that no connection is held while a mail server takes its time. */
typedef struct {
    char *report_id, *channel, *model;
    int64_t attempts;
} Delivery;

static bool claim(Courier *courier, Delivery *delivery)
{
    Error error = {0};
    g_autoptr(Db) db = db_acquire(courier->pool, &error);
    const ReportDelivery *due =
        db ? report_claim_delivery(db, courier->channels, CLAIM_TERM, &error) : NULL;
    if (!due)
        return false;
    *delivery = (Delivery){g_strdup(due->report_id), g_strdup(due->channel), g_strdup(due->model),
                           due->attempts};
    return true;
}

static bool deliver(Courier *courier, const Delivery *delivery, Error *error)
{
    g_autoptr(Report) report = report_open(delivery->model, error);
    return report &&
           channel_deliver(courier->config, delivery->channel, report, &courier->stopping, error);
}

/* If this cannot be stored, the claim runs out and the report is delivered again. */
static void settle(Courier *courier, const Delivery *delivery, const char *problem)
{
    Millis pause = with_jitter(backoff(delivery->attempts, SECOND, HOUR), g_random_double());
    Error error = {0};
    g_autoptr(Db) db = db_acquire(courier->pool, &error);
    ReportDelivery ended = {delivery->report_id, delivery->channel, .last_error = problem};
    if (db)
        report_settle_delivery(db, &ended, clock_now() + pause, &error);
}

static Millis tick(void *courier)
{
    Delivery delivery;
    if (!claim(courier, &delivery))
        return IDLE_PAUSE;
    Error error = {0};
    g_autofree char *problem =
        deliver(courier, &delivery, &error) ? NULL : g_utf8_make_valid(error.message, -1);
    log_line(problem ? LOG_WARNING : LOG_INFO,
             problem ? "a report could not be delivered" : "report delivered", "report",
             delivery.report_id, "channel", delivery.channel, "error", problem, NULL);
    settle(courier, &delivery, problem);
    g_free(delivery.report_id);
    g_free(delivery.channel);
    g_free(delivery.model);
    return 0;
}

Courier *courier_start(const Config *config, DbPool *pool)
{
    Courier *courier = g_new0(Courier, 1);
    courier->config = config;
    courier->pool = pool;
    courier->channels = channels_in_use(config);
    courier->ticker = ticker_new("courier", 1, tick, courier);
    if (courier->channels->len > 0)
        ticker_start(courier->ticker);
    return courier;
}

void courier_stop(Courier *courier)
{
    courier->stopping = true;
    ticker_join(courier->ticker);
}

void courier_free(Courier *courier)
{
    ticker_free(courier->ticker);
    g_ptr_array_unref(courier->channels);
    g_free(courier);
}
