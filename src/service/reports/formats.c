#include "service/reports/formats.h"

#include "core/period.h"
#include "service/reports/tables.h"

#include <inttypes.h>

const char *const format_names[] = {"json", "csv", "html"};
const char *const format_content_types[] = {"application/json", "text/csv; charset=utf-8",
                                            "text/html; charset=utf-8"};

Report *report_open(const char *model, Error *error)
{
    g_autoptr(cJSON) tree = json_parse_input(bytes_of(model), error);
    if (!tree)
        return NULL;
    GTimeZone *zone = zone_named(json_string(tree, "timezone"));
    if (!zone) {
        fail(error, ERROR_INTERNAL, "The report's time zone, %s, is not in this system's tzdata.",
             json_string(tree, "timezone"));
        return NULL;
    }
    Report report = {model, g_steal_pointer(&tree), zone};
    return g_memdup2(&report, sizeof report);
}

void report_free(Report *report)
{
    cJSON_Delete(report->tree);
    g_time_zone_unref(report->zone);
    g_free(report);
}

GString *report_render(const Report *report, Format format)
{
    GString *out = g_string_new(NULL);
    if (format == FORMAT_CSV)
        report_put_csv(report, out);
    else if (format == FORMAT_HTML)
        report_put_html(report, out);
    else
        g_string_append_c(g_string_append(out, report->model), '\n');
    return out;
}

char *report_time(const Report *report, int64_t second, const char *format)
{
    return moment_format(second * SECOND, report->zone, format);
}

char *report_period(const Report *report)
{
    int64_t from = json_int(report->tree, "from", 0), to = json_int(report->tree, "to", 0);
    Period month = period_around(SCHEDULE_MONTHLY, report->zone, from * SECOND);
    Period first_day = period_around(SCHEDULE_DAILY, report->zone, from * SECOND);
    Period last_day = period_around(SCHEDULE_DAILY, report->zone, (to - 1) * SECOND);
    if (month.from == from * SECOND && month.to == to * SECOND)
        return report_time(report, from, "%B %Y");

    bool whole_days = first_day.from == from * SECOND && last_day.to == to * SECOND;
    bool one_day = first_day.from == last_day.from;
    const char *format = whole_days ? "%-d %B %Y" : "%-d %B %Y, %R";
    g_autofree char *start = report_time(report, from, format);
    if (whole_days && one_day)
        return g_steal_pointer(&start);
    g_autofree char *end = report_time(report, whole_days ? to - 1 : to, one_day ? "%R" : format);
    return g_strconcat(start, " to ", end, NULL);
}

char *report_verdict(const Report *report)
{
    int64_t count = json_int(report->tree, "blocker_count", 0);
    if (count == 0)
        return g_strdup("Ready to close");
    return g_strdup_printf("Not ready to close, %" PRId64 " blocker%s", count,
                           count == 1 ? "" : "s");
}

char *report_file_name(const Report *report, Format format)
{
    const char *schedule = json_string(report->tree, "schedule");
    g_autofree char *start =
        report_time(report, json_int(report->tree, "from", 0),
                    same(schedule, schedule_names[SCHEDULE_HOURLY]) ? "%FT%H%M" : "%F");
    return g_strdup_printf("closeout-%s-%s-%s.%s", schedule, start, json_string(report->tree, "id"),
                           format_names[format]);
}
