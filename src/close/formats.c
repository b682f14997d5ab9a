#include "close/formats.h"

const char *const format_names[] = {"json", "csv", "html"};
const char *const format_content_types[] = {"application/json", "text/csv; charset=utf-8",
                                            "text/html; charset=utf-8"};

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

char *report_file_name(const Report *report, Format format)
{
    const char *schedule = json_string(report->tree, "schedule");
    g_autofree char *start =
        report_time(report, report->tree, "from",
                    same(schedule, schedule_names[SCHEDULE_HOURLY]) ? "%FT%H%M" : "%F");
    return g_strdup_printf("closeout-%s-%s-%s.%s", schedule, start, json_string(report->tree, "id"),
                           format_names[format]);
}
