/* GET /metrics. Counters are this process's own; gauges are the same on every replica. */
#include "access/identity.h"
#include "base/json_text.h"
#include "base/metrics.h"
#include "core/finding.h"
#include "core/money.h"
#include "core/reply.h"
#include "http/api.h"
#include "http/operation_filter.h"
#include "service/scheduler.h"
#include "sync/pacing.h"
#include "sync/recurring_reads.h"

#include <inttypes.h>

/* Well within the ten seconds that Prometheus gives a scrape. */
#define SUMMARY_PATIENCE (4 * SECOND)

#define LABELS(names) (names), G_N_ELEMENTS(names)

static void declare(Metric metric, const char *const *labels, size_t count)
{
    for (size_t i = 0; i < count; i++)
        metrics_add(metric, labels[i], 0);
}

/* increase() cannot see a counter's first step unless it was there at zero before. */
static void declare_counters(void)
{
    static const char *const webhooks[] = {"stored", "duplicate", "other_mode", "bad_signature",
                                           "unavailable"};
    static const char *const pages[] = {"committed", "uncertain", "stalled"};
    static const char *const commits[] = {"committed", "failed"};
    static const char *const callbacks[] = {"delivered", "failed"};
    declare(METRIC_WEBHOOKS, LABELS(webhooks));
    declare(METRIC_ATTEMPTS, LABELS(reply_class_names));
    declare(METRIC_REPLAYS, LABELS(reply_class_names));
    declare(METRIC_TRANSITIONS, LABELS(state_names));
    declare(METRIC_FINDINGS, LABELS(finding_kind_names));
    declare(METRIC_READS, LABELS(purpose_names));
    declare(METRIC_PAGES, LABELS(pages));
    declare(METRIC_COMMITS, LABELS(commits));
    declare(METRIC_CALLBACKS, LABELS(callbacks));
}

static void describe(GString *out, const char *name, const char *help)
{
    g_string_append_printf(out, "# HELP closeout_%s %s\n# TYPE closeout_%s gauge\n", name, help,
                           name);
}

static void put_gauge(GString *out, const char *name, int64_t value, const char *help)
{
    describe(out, name, help);
    g_string_append_printf(out, "closeout_%s %" PRId64 "\n", name, value);
}

static int64_t age_of(const cJSON *object, const char *key)
{
    int64_t now = clock_now() / SECOND;
    return MAX(now - json_int(object, key, now), 0);
}

static void put_operations(GString *out, const cJSON *operations)
{
    describe(out, "open_operations",
             "Pending operations, and those that move money and await evidence or a decision.");
    for (size_t i = 0; i < G_N_ELEMENTS(unproven_state_names); i++)
        g_string_append_printf(out, "closeout_open_operations{state=\"%s\"} %" PRId64 "\n",
                               unproven_state_names[i],
                               json_int(operations, unproven_state_names[i], 0));
    put_gauge(
        out, "oldest_unknown_age_seconds", age_of(operations, "oldest_unknown"),
        "Since the oldest unknown operation that moves money was recorded; 0 if there is none.");
}

static void put_money(GString *out, Bytes sums, int64_t unpriced)
{
    describe(out, "money_at_risk",
             "Of calls that move money and may or may not have run, in whole currency units.");
    JsonScanner elements = json_text_elements(sums);
    for (Bytes text; (text = json_text_next(&elements)).data;) {
        g_autoptr(cJSON) sum = json_parse(text);
        const char *currency = json_string(sum, "currency");
        /* It is the caller's text, and only a currency's code may become a label. */
        if (!currency || strlen(currency) != 3 || currency[strspn(currency, G_CSET_a_2_z)]) {
            unpriced += json_int(sum, "operations", 0);
            continue;
        }
        Bytes spelled = json_text_member(text, "amount");
        g_autofree char *digits = g_strndup(spelled.data, spelled.size);
        g_autofree char *amount = money_format_digits(digits, currency);
        g_string_append_printf(out, "closeout_money_at_risk{currency=\"%s\"} %s\n", currency,
                               amount);
    }
    put_gauge(
        out, "unpriced_operations", unpriced,
        "Calls at risk that closeout_money_at_risk leaves out, for want of an amount or currency.");
}

static cJSON *parse_column(const DbRows *summary, const char *column)
{
    return json_parse(bytes_of(db_get_text(summary, 0, column)));
}

static void put_summary(GString *out, const DbRows *summary)
{
    g_autoptr(cJSON) operations = parse_column(summary, "operations");
    g_autoptr(cJSON) webhooks = parse_column(summary, "webhooks");
    g_autoptr(cJSON) callbacks = parse_column(summary, "callbacks");
    g_autoptr(cJSON) imports = parse_column(summary, "imports");
    put_operations(out, operations);
    put_money(out, bytes_of(db_get_text(summary, 0, "at_risk")),
              db_get_int(summary, 0, "unpriced"));
    put_gauge(out, "open_findings", db_get_int(summary, 0, "open_findings"),
              "Findings that nobody has decided.");
    put_gauge(out, "last_webhook_timestamp_seconds", json_int(webhooks, "last_received", 0),
              "When a webhook last came; 0 if none has.");
    put_gauge(out, "missed_webhooks", json_int(webhooks, "missed_last_day", 0),
              "Events about money in the last day that came by no webhook.");
    put_gauge(out, "callback_backlog", json_int(callbacks, "backlog", 0),
              "Callbacks that have not been acknowledged.");
    put_gauge(out, "oldest_callback_age_seconds", age_of(callbacks, "oldest"),
              "How long the oldest of them has waited; 0 if there is none.");
    put_gauge(out, "imports_running", json_int(imports, "running", 0), "Imports under way.");
    put_gauge(out, "imports_backing_off", json_int(imports, "backing_off", 0),
              "Imports that are waiting to try again after a failure.");
    put_gauge(out, "unreadable_lists", cJSON_GetArraySize(json_get(imports, "unreadable")),
              "Scheduled lists whose last run failed.");
}

static void put_pools(GString *out, const char *name, int64_t own, int64_t connected,
                      const char *help)
{
    describe(out, name, help);
    g_string_append_printf(out,
                           "closeout_%s{pool=\"own\"} %" PRId64 "\n"
                           "closeout_%s{pool=\"connected\"} %" PRId64 "\n",
                           name, own, name, connected);
}

/* `summary` is NULL if the database did not answer. */
static void answer(ApiCall *call, const DbRows *summary)
{
    Allowance own = pacing_allowance(call->service->pacing, false);
    Allowance connected = pacing_allowance(call->service->pacing, true);
    GString *out = g_string_new(NULL);
    declare_counters();
    metrics_print(out);
    put_gauge(out, "database_up", summary != NULL, "Whether the database answered this scrape.");
    put_gauge(out, "key_checked", identity_credentials(call->service->identity)->checked,
              "Whether Stripe has confirmed the key. Nothing is read or sent before.");
    put_pools(out, "read_budget", own.budget, connected.budget, "Reads allowed in 30 days.");
    put_pools(out, "read_budget_used", own.used, connected.used, "Reads in the last 30 days.");
    if (summary)
        put_summary(out, summary);
    api_respond(call, 200, "text/plain; version=0.0.4; charset=utf-8", out);
}

static void answer_from_database(ApiCall *call)
{
    Error error = {0};
    g_autoptr(GPtrArray) watched = schedules_watched_types();
    g_autoptr(Db) db = db_acquire(call->service->query_pool, &error);
    if (db)
        db_set_patience(db, SUMMARY_PATIENCE);
    answer(call, db ? db_query(db, SQL_STATUS_SUMMARY, DB_ARGS(db_texts(watched)), &error) : NULL);
}

static bool get_metrics(ApiCall *call, Error *error)
{
    if (!scheduler_sees_database(call->service->scheduler) ||
        !api_defer(call, answer_from_database, error))
        answer(call, NULL);
    return true;
}

const ApiRoute metric_routes[] = {{"GET", "/metrics", ROLE_READ,
                                   "Counters and gauges, in Prometheus's text format", NULL,
                                   .start = get_metrics, .outlives_database = true},
                                  {0}};
