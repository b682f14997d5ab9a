#include "close/sections.h"

#include "base/json_write.h"
#include "stripe/catalogue.h"
#include "sync/watched.h"

#include <inttypes.h>

enum {
    ITEMS_LISTED = 500,
    EVEN_BARS = 12,
};

static const struct {
    const char *name;
    Statement statement;
} sections[] = {
    {"operations", SQL_REPORTS_SECTIONS_OPERATIONS},
    {"open_items", SQL_REPORTS_SECTIONS_OPEN_ITEMS},
    {"adjustments", SQL_REPORTS_SECTIONS_ADJUSTMENTS},
    {"server_errors", SQL_REPORTS_SECTIONS_SERVER_ERRORS},
    {"findings", SQL_REPORTS_SECTIONS_FINDINGS},
    {"decisions", SQL_REPORTS_SECTIONS_DECISIONS},
    {"missed_webhooks", SQL_REPORTS_SECTIONS_MISSED_WEBHOOKS},
    {"untracked", SQL_REPORTS_SECTIONS_UNTRACKED},
    {"fees", SQL_REPORTS_SECTIONS_FEES},
    {"payouts", SQL_REPORTS_SECTIONS_PAYOUTS},
    {"coverage", SQL_REPORTS_SECTIONS_COVERAGE},
};

/* The second at which each bar of the chart begins: by the hour or the day where that fits. */
static GPtrArray *bar_starts(Period period, GTimeZone *zone)
{
    Millis length = period.to - period.from;
    bool even = length <= 2 * HOUR || length > 62 * DAY;
    Schedule unit = length <= 2 * DAY ? SCHEDULE_HOURLY : SCHEDULE_DAILY;
    Millis width = (length / SECOND + EVEN_BARS - 1) / EVEN_BARS * SECOND;

    GPtrArray *starts = g_ptr_array_new_with_free_func(g_free);
    for (Millis at = period.from; at < period.to;
         at = even ? at + width : MAX(period_around(unit, zone, at).to, at + MINUTE))
        g_ptr_array_add(starts, g_strdup_printf("%" PRId64, at / SECOND));
    return starts;
}

static void list_passes(const Config *config, GPtrArray *paths, GPtrArray *filters)
{
    g_autoptr(GPtrArray) lists = watched_lists(config);
    EACH (char, path, lists) {
        const Resource *resource = resource_listed_at(path, "");
        for (int pass = 0; resource_pass(resource, pass); pass++) {
            g_ptr_array_add(paths, path);
            g_ptr_array_add(filters, (char *)resource_pass(resource, pass));
        }
    }
}

static bool put_section(GString *out, Db *db, size_t index, DbArgs args, Error *error)
{
    const DbRows *section = db_query(db, sections[index].statement, args, error);
    if (!section)
        return false;
    json_begin_object(out, sections[index].name);
    db_put_columns(out, section, 0);
    json_end_object(out);
    return true;
}

GString *sections_read(Db *db, const Config *config, const ReportPlan *plan, Millis now,
                       Error *error)
{
    g_autoptr(GTimeZone) zone = zone_named(plan->timezone);
    g_autoptr(GPtrArray) bars = bar_starts(plan->period, zone);
    g_autoptr(GPtrArray) watched = watched_types();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GPtrArray) filters = g_ptr_array_new();
    list_passes(config, paths, filters);
    DbArgs args =
        DB_ARGS(db_time(plan->period.from), db_time(plan->period.to), db_int(ITEMS_LISTED),
                db_time(now), db_text(schedule_names[plan->schedule]), db_texts(bars),
                db_texts(watched), db_texts(paths), db_texts(filters));

    g_autoptr(GString) out = json_new_object();
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (!put_section(out, db, i, args, error))
            return NULL;
    }
    return json_end_object(g_steal_pointer(&out));
}
