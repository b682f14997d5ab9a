#include "close/writer.h"

#include "base/crypto.h"
#include "base/json_write.h"
#include "base/log.h"
#include "close/channels.h"
#include "close/sections.h"
#include "close/verdict.h"
#include "core/money.h"
#include "store/outbox.h"
#include "store/schedules.h"

#define REPORT_PATIENCE (10 * MINUTE)

/* A read vouches only for what was made this long before it, so an earlier one would be wasted. */
#define READING_LAG (3 * SECOND)

/* One report, on its way from the snapshot to the table. */
typedef struct {
    const Config *config;
    const ReportPlan *plan;
    GTimeZone *zone;
    Db *db;
    const char *id;
    Millis now;
    int64_t blocker_count;
} Draft;

bool report_awaits_reading(Db *db, Period period)
{
    Error error = {0};
    const DbRows *state = db_query(db, SQL_REPORTS_BEING_READ,
                                   DB_ARGS(db_time(period.from), db_time(period.to)), &error);
    return state && db_get_bool(state, 0, "being_read") &&
           (clock_now() < period.to + READING_LAG ||
            schedules_hasten(db, period.to - SECOND, &error));
}

/* Gives an object that is still open. */
static GString *begin_summary(const Draft *draft)
{
    const ReportPlan *plan = draft->plan;
    g_autofree char *period = period_name(plan->period, draft->zone);
    GString *out = json_new_object();
    json_put_string(out, "id", draft->id);
    json_put_string(out, "object", "report");
    json_put_string(out, "schedule", schedule_names[plan->schedule]);
    json_put_int(out, "from", plan->period.from / SECOND);
    json_put_int(out, "to", plan->period.to / SECOND);
    json_put_string(out, "timezone", plan->timezone);
    json_put_string(out, "period", period);
    json_put_time(out, "created", draft->now);
    json_put_bool(out, "can_close", draft->blocker_count == 0);
    json_put_int(out, "blocker_count", draft->blocker_count);
    return out;
}

static void put_decimals(GString *out, const cJSON *value, GTree *seen)
{
    for (const cJSON *child = value->child; child; child = child->next) {
        char *code = cJSON_GetStringValue(child);
        if (code && child->string && g_str_has_suffix(child->string, "currency") &&
            !g_tree_lookup(seen, code)) {
            g_tree_insert(seen, code, code);
            json_put_int(out, code, money_decimals(code));
        }
        put_decimals(out, child, seen);
    }
}

static GString *compose(Draft *draft, const DbRows *installation, const GString *sections,
                        Error *error)
{
    g_autoptr(cJSON) tree = json_parse(bytes_in(sections));
    if (!tree) {
        fail(error, ERROR_INTERNAL, "The report has more than %d values.", JSON_MAX_VALUES);
        return NULL;
    }
    g_autoptr(GString) blockers = g_string_new(NULL);
    draft->blocker_count = verdict_list_blockers(blockers, draft->plan, draft->now, tree);
    GString *out = begin_summary(draft);
    json_put_raw(out, "blockers", bytes_in(blockers));
    verdict_put_notes(out, draft->config);
    json_put_string(out, "account", db_get_text(installation, 0, "account_id"));
    json_put_bool(out, "livemode", db_get_bool(installation, 0, "livemode"));

    g_autoptr(GTree) currencies = g_tree_new((GCompareFunc)strcmp);
    json_begin_object(out, "decimals");
    put_decimals(out, tree, currencies);
    json_end_object(out);
    /* The sections' members, and their closing brace, become the report's. */
    return g_string_append(g_string_append_c(out, ','), sections->str + 1);
}

static bool store(const Draft *draft, const GString *model, Error *error)
{
    const ReportPlan *plan = draft->plan;
    g_autoptr(GPtrArray) channels =
        plan->deliver ? channels_in_use(draft->config) : g_ptr_array_new();
    const DbRows *added = db_query(
        draft->db, SQL_REPORTS_ADD,
        DB_ARGS(db_text(draft->id), db_text(schedule_names[plan->schedule]),
                db_time(plan->period.from), db_time(plan->period.to), db_text(plan->timezone),
                db_time(draft->now), db_bool(draft->blocker_count == 0),
                db_int(draft->blocker_count), db_bytes(bytes_in(model)), db_texts(channels)),
        error);
    if (db_count(added) == 0)
        return added && fail(error, ERROR_CONTENDED, "Another replica has written this report.");

    g_autoptr(GPtrArray) summaries = outbox_documents_new();
    if (plan->deliver && draft->config->notify_url)
        g_ptr_array_add(summaries, json_end_object(begin_summary(draft)));
    outbox_add(draft->db, "report.created", summaries, draft->now);
    return db_commit(draft->db, error);
}

GString *report_write(Db *db, const Config *config, const ReportPlan *plan, Error *error)
{
    db_set_patience(db, REPORT_PATIENCE);
    db_begin_snapshot(db);
    const DbRows *installation =
        db_query(db, SQL_REPORTS_OPEN, DB_ARGS(db_int(REPORT_PATIENCE)), error);
    if (!installation)
        return NULL;
    g_autofree char *id = new_id("rep_");
    g_autoptr(GTimeZone) zone = zone_named(plan->timezone);
    Draft draft = {config, plan, zone, db, id, .now = db_get_int(installation, 0, "now")};
    g_autoptr(GString) sections = sections_read(db, config, plan, draft.now, error);
    g_autoptr(GString) model = sections ? compose(&draft, installation, sections, error) : NULL;
    if (!model || !store(&draft, model, error))
        return NULL;
    log_info("report written", "report", id, "schedule", schedule_names[plan->schedule],
             "can_close", draft.blocker_count == 0 ? "true" : "false");
    return g_steal_pointer(&model);
}
