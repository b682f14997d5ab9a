#include "close/model.h"

#include <inttypes.h>

GTimeZone *report_zone(const char *name, Error *error)
{
    GTimeZone *zone = zone_named(name);
    if (!zone)
        fail(error, ERROR_INTERNAL, "The report's time zone, %s, is not in this system's tzdata.",
             name);
    return zone;
}

Report *report_open(const char *model, Error *error)
{
    g_autoptr(cJSON) tree = json_parse_input(bytes_of(model), error);
    if (!tree)
        return NULL;
    GTimeZone *zone = report_zone(json_string(tree, "timezone"), error);
    if (!zone)
        return NULL;
    Report report = {.model = model, .tree = g_steal_pointer(&tree), .zone = zone};
    return g_memdup2(&report, sizeof report);
}

void report_free(Report *report)
{
    cJSON_Delete(report->tree);
    cJSON_Delete(report->sign_off);
    g_time_zone_unref(report->zone);
    g_free(report);
}

bool report_has_balances(const Report *report)
{
    return json_get(report->tree, "balances") != NULL;
}

char *report_time(const Report *report, const cJSON *object, const char *key, const char *format)
{
    return moment_format(json_int(object, key, 0) * SECOND, report->zone, format);
}

char *report_verdict(const Report *report)
{
    int64_t count = json_int(report->tree, "blocker_count", 0);
    if (count == 0)
        return g_strdup("Ready to close");
    return g_strdup_printf("Not ready to close, %" PRId64 " blocker%s", count,
                           count == 1 ? "" : "s");
}

/* A month is "2027-01", a day is "2027-01-31", and any other period is named by both its ends. */
static char *period_in_file_name(Period period, GTimeZone *zone)
{
    Period month = period_around(SCHEDULE_MONTHLY, zone, period.from);
    Period first_day = period_around(SCHEDULE_DAILY, zone, period.from);
    Period last_day = period_around(SCHEDULE_DAILY, zone, period.to - SECOND);
    bool whole_days = first_day.from == period.from && last_day.to == period.to;
    if (month.from == period.from && month.to == period.to)
        return moment_format(period.from, zone, "%Y-%m");
    if (whole_days && first_day.from == last_day.from)
        return moment_format(period.from, zone, "%F");
    const char *format = whole_days ? "%F" : "%FT%H%M";
    g_autofree char *start = moment_format(period.from, zone, format);
    g_autofree char *end = moment_format(whole_days ? last_day.from : period.to, zone, format);
    return g_strconcat(start, "-to-", end, NULL);
}

char *report_file_stem(const Report *report)
{
    const cJSON *tree = report->tree;
    Period period = {json_int(tree, "from", 0) * SECOND, json_int(tree, "to", 0) * SECOND};
    g_autofree char *name = period_in_file_name(period, report->zone);
    return g_strdup_printf("closeout-%s-%s", name, json_string(tree, "id"));
}

const char *report_bar_time_format(const Report *report)
{
    Millis length = (json_int(report->tree, "to", 0) - json_int(report->tree, "from", 0)) * SECOND;
    if (length < HOUR)
        return "%T";
    if (length <= 2 * DAY)
        return "%R";
    return length <= 366 * DAY ? "%-d %b" : "%b %Y";
}
