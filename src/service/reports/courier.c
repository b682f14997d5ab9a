#include "service/reports/courier.h"

#include "base/log.h"
#include "core/backoff.h"
#include "net/mail.h"
#include "service/reports/formats.h"

#include <errno.h>

#define IDLE_PAUSE (SECOND / 2)
#define MAIL_TIMEOUT MINUTE
#define CLAIM_TERM (MAIL_TIMEOUT + 10 * SECOND)

enum {
    BLOCKERS_IN_MAIL = 20
};

struct Courier {
    Service *service;
    Ticker *ticker;
    GPtrArray *channels;
    _Atomic bool stopping;
};

GPtrArray *courier_channels(const Config *config)
{
    GPtrArray *channels = g_ptr_array_new();
    if (config->report_dir)
        g_ptr_array_add(channels, "folder");
    if (config->smtp_url)
        g_ptr_array_add(channels, "email");
    return channels;
}

/* Each file appears whole or not at all. */
static bool put_in_folder(const char *folder, const Report *report, Error *error)
{
    if (g_mkdir_with_parents(folder, 0750) != 0)
        return fail(error, ERROR_UNAVAILABLE, "Cannot make %s: %s", folder, g_strerror(errno));
    for (Format format = FORMAT_JSON; format <= FORMAT_HTML; format++) {
        g_autofree char *name = report_file_name(report, format);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GString) content = report_render(report, format);
        g_autoptr(GError) problem = NULL;
        if (!g_file_set_contents_full(path, content->str, (gssize)content->len,
                                      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                      0640, &problem))
            return fail(error, ERROR_UNAVAILABLE, "%s", problem->message);
    }
    return true;
}

static GString *covering_letter(const Report *report, const char *subject)
{
    GString *text = g_string_new(subject);
    g_string_append(text, ".\r\n\r\n");
    const cJSON *blocker = json_get(report->tree, "blockers")->child;
    for (int i = 0; blocker && i < BLOCKERS_IN_MAIL; i++, blocker = blocker->next)
        g_string_append_printf(text, "* %s\r\n  %s\r\n\r\n", json_string(blocker, "message"),
                               json_string(blocker, "next_step"));
    g_string_append_printf(text, "The whole report, %s, is attached.\r\n",
                           json_string(report->tree, "id"));
    return text;
}

static bool send_by_mail(Courier *courier, const Report *report, Error *error)
{
    const Config *config = courier->service->config;
    g_autofree char *period = report_period(report);
    g_autofree char *verdict = report_verdict(report);
    g_autofree char *subject =
        g_strdup_printf("%sCloseout report for %s (%s): %s",
                        json_is_true(report->tree, "livemode") ? "" : "[Test] ", period,
                        json_string(report->tree, "timezone"), verdict);
    g_autoptr(GString) text = covering_letter(report, subject);
    g_autofree char *page_name = report_file_name(report, FORMAT_HTML);
    g_autofree char *sheet_name = report_file_name(report, FORMAT_CSV);
    g_autoptr(GString) page = report_render(report, FORMAT_HTML);
    g_autoptr(GString) sheet = report_render(report, FORMAT_CSV);
    const Attachment attachments[] = {
        {page_name, format_content_types[FORMAT_HTML], bytes_in(page)},
        {sheet_name, format_content_types[FORMAT_CSV], bytes_in(sheet)}};

    MailServer server = {config->smtp_url, config->ca_file, MAIL_TIMEOUT, &courier->stopping};
    Mail mail = {.id = json_string(report->tree, "id"),
                 .from = config->report_from ? config->report_from : config->report_to[0],
                 .to = config->report_to,
                 .subject = subject,
                 .text = text->str,
                 .attachments = attachments,
                 .attachment_count = G_N_ELEMENTS(attachments)};
    return mail_send(&server, &mail, error);
}

/* Copied out of its row, so that no connection is held while a mail server takes its time. */
typedef struct {
    char *report_id, *channel, *model;
    int64_t attempts;
} Delivery;

static bool claim(Courier *courier, Delivery *delivery)
{
    Error error = {0};
    g_autoptr(Db) db = db_acquire(courier->service->background_pool, &error);
    const DbRows *due =
        db ? db_query(db, "reports/claim_delivery",
                      DB_ARGS(db_texts(courier->channels), db_int(CLAIM_TERM)), &error)
           : NULL;
    if (db_count(due) == 0)
        return false;
    *delivery = (Delivery){g_strdup(db_get_text(due, 0, "report_id")),
                           g_strdup(db_get_text(due, 0, "channel")),
                           g_strdup(db_get_text(due, 0, "model")), db_get_int(due, 0, "attempts")};
    return true;
}

static bool deliver(Courier *courier, const Delivery *delivery, Error *error)
{
    g_autoptr(Report) report = report_open(delivery->model, error);
    if (!report)
        return false;
    return same(delivery->channel, "email")
               ? send_by_mail(courier, report, error)
               : put_in_folder(courier->service->config->report_dir, report, error);
}

/* If this cannot be stored, the claim runs out and the report is delivered again. */
static void settle(Courier *courier, const Delivery *delivery, const char *problem)
{
    Millis pause = with_jitter(backoff(delivery->attempts, SECOND, HOUR), g_random_double());
    Error error = {0};
    g_autoptr(Db) db = db_acquire(courier->service->background_pool, &error);
    if (db)
        db_query(db, "reports/settle_delivery",
                 DB_ARGS(db_text(delivery->report_id), db_text(delivery->channel), db_text(problem),
                         db_time(clock_now() + pause)),
                 &error);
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

Courier *courier_start(Service *service)
{
    Courier *courier = g_new0(Courier, 1);
    courier->service = service;
    courier->channels = courier_channels(service->config);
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
