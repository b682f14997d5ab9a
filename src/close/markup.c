#include "close/markup.h"

#include "base/asset.h"
#include "close/tables.h"

extern const Asset report_assets[];

void markup_put(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

void markup_put_head(GString *out, const char *period, const char *style)
{
    markup_put(out,
               "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"%s\">\n"
               "<title>Closeout report: %s</title>\n<style>\n",
               REPORT_PAGE_POLICY, period);
    g_string_append(out, asset_find(report_assets, style)->content.data);
    g_string_append(out, "</style></head><body>\n");
}

void markup_put_rows(GString *out, const cJSON *table)
{
    const cJSON *columns = json_get(table, "columns"), *column, *row;
    markup_put(out, "<div class=\"scroll\"><table aria-label=\"%s\"><thead><tr>",
               json_string(table, "title"));
    cJSON_ArrayForEach (column, columns)
        markup_put(out, "<th class=\"%s\">%s</th>", json_string(column, "style"),
                   json_string(column, "heading"));
    g_string_append(out, "</tr></thead><tbody>\n");
    cJSON_ArrayForEach (row, json_get(table, "rows")) {
        g_string_append(out, json_is_true(row, ROW_IS_SUM) ? "<tr class=\"sum\">" : "<tr>");
        cJSON_ArrayForEach (column, columns)
            markup_put(out, "<td class=\"%s\">%s</td>", json_string(column, "style"),
                       json_string(row, json_string(column, "key")));
        g_string_append(out, "</tr>\n");
    }
    g_string_append(out, "</tbody></table></div>\n");
    if (json_string(table, "shortfall"))
        markup_put(out, "<p class=\"about\">%s</p>\n", json_string(table, "shortfall"));
}
