#include "close/writer.h"

#include "base/crypto.h"
#include "base/json_text.h"
#include "base/json_write.h"
#include "base/log.h"
#include "base/metrics.h"
#include "close/channels.h"
#include "close/sections.h"
#include "close/summary.h"
#include "close/verdict.h"
#include "config/destinations.h"
#include "core/money.h"
#include "matching/exceptions.h"
#include "store/deliveries.h"

enum {
    ITEMS_LISTED = 500,
    /* Two snapshots that raise or clear the same finding conflict, and the later one
     * starts again. */
    MAX_TRIES = 3,
};

/* One report, on its way from the snapshot to the table. */
typedef struct {
    const Config *config;
    const ReportPlan *plan;
    Draft draft;
    const Snapshot *snapshot;
    StoredReport report;
} Writing;

static bool names_a_currency(JsonToken key)
{
    size_t length = strlen("currency");
    return key.kind == JSON_KEY && key.text.size >= length &&
           memcmp(key.text.data + key.text.size - length, "currency", length) == 0;
}

static void put_decimals(GString *out, Bytes sections)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    JsonScanner scanner = json_scanner(sections);
    for (JsonToken last = {0}, token; (token = json_scan(&scanner)).kind != JSON_END;
         last = token) {
        if (token.kind != JSON_STRING || !names_a_currency(last))
            continue;
        g_autoptr(cJSON) code = json_parse((Bytes){token.text.data - 1, token.text.size + 2});
        if (code && g_hash_table_add(seen, g_strdup(code->valuestring)))
            json_put_int(out, code->valuestring, money_decimals(code->valuestring));
    }
}

/* Only the sections that the verdict reads are parsed. As a tree, the 5,000 lines of a month's
 * payouts would take 10 MB. */
static cJSON *sections_for_verdict(Bytes sections)
{
    static const char *const names[] = {"open_items", "findings", "orders", "bank"};
    cJSON *tree = cJSON_CreateObject();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Bytes section = json_text_member(sections, names[i]);
        if (section.data)
            cJSON_AddItemToObject(tree, names[i], json_parse(section));
    }
    return tree;
}

static GString *compose(Writing *writing, Error *error)
{
    g_autoptr(GTimeZone) zone = zone_named(writing->plan->timezone);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    writing->draft.zone = zone;
    writing->draft.notes = notes;
    g_autoptr(GString) sections = sections_write(&writing->draft, error);
    if (!sections)
        return NULL;
    if (json_has_more_values(bytes_in(sections), JSON_MAX_VALUES)) {
        fail(error, ERROR_INTERNAL, "The report has more than %d values.", JSON_MAX_VALUES);
        return NULL;
    }
    g_autoptr(cJSON) tree = sections_for_verdict(bytes_in(sections));
    const ReportPlan *plan = writing->plan;
    const Owner *owner = &writing->snapshot->owner;
    g_autoptr(GString) blockers = g_string_new(NULL);
    writing->report.blocker_count = verdict_list_blockers(
        blockers, &(VerdictBasis){plan, writing->draft.sources, tree, writing->draft.matching_lags,
                                  ITEMS_LISTED});
    g_autoptr(GString) out = json_new_object();
    report_put_summary(out, &writing->report);
    json_put_raw(out, "blockers", bytes_in(blockers));
    verdict_put_notes(out, writing->config, notes);
    json_put_string(out, "account", *plan->account ? plan->account : owner->account_id);
    json_put_bool(out, "livemode", owner->livemode);

    json_begin_object(out, "decimals");
    put_decimals(out, bytes_in(sections));
    json_end_object(out);
    /* The sections are by far the larger part, so these members go in front of theirs, in place. */
    sections->str[0] = ',';
    return g_string_prepend(g_steal_pointer(&sections), out->str);
}

static void send_callback(const Writing *writing)
{
    g_autoptr(GPtrArray) destinations =
        destinations_for_callback(writing->config->destinations, CALLBACK_REPORT_CREATED);
    GString *summary = json_new_object();
    report_put_summary(summary, &writing->report);
    g_autoptr(GPtrArray) callbacks = new_callbacks();
    new_callbacks_add(callbacks, writing->report.id, json_end_object(summary));
    deliveries_add_callbacks(writing->draft.db, destinations, CALLBACK_REPORT_CREATED, callbacks,
                             writing->draft.now);
}

static bool store(const Writing *writing, Error *error)
{
    Db *db = writing->draft.db;
    bool deliver = writing->plan->deliver;
    g_autoptr(GPtrArray) channels = deliver ? channels_in_use(writing->config) : g_ptr_array_new();
    if (!report_insert(db, &writing->report, channels, error))
        return false;

    if (deliver)
        send_callback(writing);
    return db_commit(db, error);
}

static GString *write_snapshot(Writing *writing, Error *error)
{
    Draft *draft = &writing->draft;
    writing->snapshot = report_snapshot(draft->db, REPORT_PATIENCE, error);
    if (!writing->snapshot)
        return NULL;
    writing->report.created = draft->now = writing->snapshot->now;
    g_autoptr(Checks) checks = draft->checks =
        checks_begin(writing->config, draft->db, draft->scope.account, CHECKS_OF_OBJECTS, error);
    g_autoptr(GString) model = checks ? compose(writing, error) : NULL;
    if (!model)
        return NULL;
    writing->report.model = model->str;
    if (!store(writing, error))
        return NULL;
    checks_announce(checks);
    return g_steal_pointer(&model);
}

GString *report_write(Db *db, const Config *config, const ReportPlan *plan, const Sources *sources,
                      Error *error)
{
    db_set_patience(db, REPORT_PATIENCE);
    int64_t position = movements_trace(db, plan->account, plan->period, error)
                           ? movements_take_position(db, error)
                           : 0;
    Millis caught_up_at = position ? exceptions_catch_up(db, error) : 0;
    if (!caught_up_at)
        return NULL;
    g_autofree char *id = new_id("rep_");
    Writing writing = {.config = config,
                       .plan = plan,
                       .draft = {.db = db,
                                 .scope = {plan->account, plan->period, position, ITEMS_LISTED},
                                 .caught_up_at = caught_up_at,
                                 .sources = sources},
                       .report = {.id = id,
                                  .schedule = schedule_names[plan->schedule],
                                  .account = plan->account,
                                  .timezone = plan->timezone,
                                  .period = plan->period,
                                  .position = position}};
    GString *model = write_snapshot(&writing, error);
    for (int tries = 1; !model && error->kind == ERROR_CONTENDED && tries < MAX_TRIES &&
                        plan->schedule == SCHEDULE_ON_DEMAND;
         tries++)
        model = write_snapshot(&writing, error);
    if (model) {
        bool can_close = writing.report.blocker_count == 0;
        metrics_add(METRIC_REPORTS, can_close ? "can_close" : "blocked", 1);
        log_info("report written", "report", id, "schedule", writing.report.schedule, "can_close",
                 can_close ? "true" : "false");
    }
    return model;
}
