#include "close/formats.h"

#include "close/first_release.h"
#include "close/view.h"

const char *const format_names[] = {"json", "csv", "html", "view"};
const char *const format_content_types[] = {"application/json", "text/csv; charset=utf-8",
                                            "text/html; charset=utf-8", "application/json"};

GString *report_render(const Report *report, Format format)
{
    GString *out = g_string_new(NULL);
    if (format == FORMAT_CSV)
        report_put_csv(report, out);
    else if (format == FORMAT_HTML && report_has_balances(report))
        report_put_html(report, out);
    else if (format == FORMAT_HTML)
        first_release_put_page(report, out);
    else if (format == FORMAT_VIEW)
        report_put_view(report, out);
    else
        g_string_append_c(g_string_append(out, report->model), '\n');
    return out;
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

char *report_file_name(const Report *report, Format format)
{
    g_autofree char *stem = report_file_stem(report);
    return g_strconcat(stem, ".", format_names[format], NULL);
}
