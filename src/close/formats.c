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

char *report_file_name(const Report *report, Format format)
{
    g_autofree char *stem = report_file_stem(report);
    return g_strconcat(stem, ".", format_names[format], NULL);
}
