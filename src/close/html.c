/* One page that needs nothing else, for the screen and for paper. */
#include "base/asset.h"
#include "close/formats.h"
#include "close/tables.h"

#include <inttypes.h>

extern const Asset report_assets[];

/* Escapes every argument. */
G_GNUC_PRINTF(2, 3) static void put(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

static char *with_thousands(const char *number)
{
    GString *text = g_string_new(number);
    gssize sign = *number == '-';
    gssize digits = (gssize)strspn(number + sign, "0123456789");
    for (gssize at = digits - 3; at > 0; at -= 3)
        g_string_insert_c(text, sign + at, ',');
    return g_string_free(text, false);
}

static char *in_words(Millis length)
{
    if (length < 2 * MINUTE)
        return g_strdup_printf("%" PRId64 " s", length / SECOND);
    if (length < 2 * HOUR)
        return g_strdup_printf("%" PRId64 " min", length / MINUTE);
    if (length < 2 * DAY)
        return g_strdup_printf("%" PRId64 " h", length / HOUR);
    return g_strdup_printf("%" PRId64 " days", length / DAY);
}

static char *for_people(const Report *report, const Column *column, const cJSON *row)
{
    g_autofree char *cell = table_cell(report, column, row);
    if (cell && column->kind == CELL_SECONDS)
        return in_words(json_int(row, column->key, 0) * SECOND);
    if (cell && cell_is_number(column->kind))
        return with_thousands(cell);
    if (cell && column->kind == CELL_NAME)
        g_strdelimit(cell, "_", ' ');
    return g_steal_pointer(&cell);
}

static const char *class_of(const Column *column)
{
    if (cell_is_number(column->kind))
        return "number";
    return column->kind == CELL_TEXT ? "text" : column->kind == CELL_ID ? "id" : "short";
}

/* A column with nothing in it, such as the account where there is only one, is left off. */
static GPtrArray *columns_in_use(const Report *report, const Table *table)
{
    GPtrArray *columns = g_ptr_array_new();
    for (const Column *column = table->columns; column->heading; column++) {
        g_autofree char *cell = NULL;
        for (const cJSON *row = table->rows->child; row && !cell; row = row->next)
            cell = table_cell(report, column, row);
        if (cell)
            g_ptr_array_add(columns, (Column *)column);
    }
    return columns;
}

static void put_rows(const Report *report, const Table *table, GString *out)
{
    g_autoptr(GPtrArray) columns = columns_in_use(report, table);
    put(out, "<div class=\"scroll\"><table aria-label=\"%s\"><thead><tr>", table->title);
    EACH (const Column, column, columns)
        put(out, "<th class=\"%s\">%s</th>", class_of(column), column->heading);
    put(out, "</tr></thead><tbody>\n");
    for (const cJSON *row = table->rows->child; row; row = row->next) {
        put(out, "<tr>");
        EACH (const Column, column, columns) {
            g_autofree char *cell = for_people(report, column, row);
            put(out, "<td class=\"%s\">%s</td>", class_of(column), cell ? cell : "");
        }
        put(out, "</tr>\n");
    }
    put(out, "</tbody></table></div>\n");
    g_autofree char *shortfall = table_shortfall(table);
    if (shortfall)
        put(out, "<p class=\"about\">%s</p>\n", shortfall);
}

static void put_table(const Report *report, const Table *table, GString *out)
{
    bool empty = !table->rows->child;
    if (empty && !table->if_empty)
        return;
    put(out, table->continues ? "<h3>%s</h3>\n" : "<h2>%s</h2>\n", table->title);
    if (empty) {
        g_autofree char *shortfall = table_shortfall(table);
        put(out, "<p class=\"about\">%s</p>\n", table->unpriced ? shortfall : table->if_empty);
        return;
    }
    if (table->about)
        put(out, "<p class=\"about lead\">%s</p>\n", table->about);
    put_rows(report, table, out);
}

static void put_header(const Report *report, GString *out)
{
    const cJSON *tree = report->tree;
    const char *period = json_string(tree, "period");
    g_autofree char *from = report_time(report, tree, "from", TIME_WITH_ZONE);
    g_autofree char *to = report_time(report, tree, "to", TIME_WITH_ZONE);
    const char *account = json_string(tree, "account");
    put(out,
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"%s\">\n"
        "<title>Closeout report: %s</title>\n<style>\n",
        REPORT_PAGE_POLICY, period);
    g_string_append(out, asset_find(report_assets, "report.css")->content.data);
    put(out,
        "</style></head><body>\n<header><div><p class=\"brand\">Closeout · Stripe "
        "reconciliation</p><h1>%s</h1></div>\n<dl><dt>Time "
        "zone</dt><dd>%s</dd><dt>From</dt><dd>%s</dd>"
        "<dt>Up to</dt><dd>%s</dd><dt>Account</dt><dd>%s (%s mode)</dd></dl></header>\n",
        period, json_string(tree, "timezone"), from, to, account ? account : "not yet known",
        json_is_true(tree, "livemode") ? "live" : "test");
}

static void put_verdict(const Report *report, GString *out)
{
    bool can_close = json_is_true(report->tree, "can_close");
    g_autofree char *verdict = report_verdict(report);
    Table blockers = report_blockers(report);
    put(out, "<section class=\"verdict %s\"><h2>%s</h2>\n", can_close ? "ready" : "blocked",
        verdict);
    if (can_close)
        put(out,
            "<p>Every %s up to the cut-off is resolved, no finding is open, and the "
            "imports cover the period.</p>\n",
            report_opens_only_money(report) ? "call that may have moved money" : "operation");
    else
        put_rows(report, &blockers, out);
    for (const cJSON *note = json_get(report->tree, "notes")->child; note; note = note->next)
        put(out, "<p class=\"about\">%s</p>\n", note->valuestring);
    put(out, "</section>\n");
}

static void put_figures(const Report *report, GString *out)
{
    static const struct {
        const char *label, *section;
    } figures[] = {{"Operations", "operations"},           {"Open items", "open_items"},
                   {"Adjustments", "adjustments"},         {"Met a 500", "server_errors"},
                   {"Missed webhooks", "missed_webhooks"}, {"Untracked", "untracked"}};
    put(out, "<ul class=\"figures\">");
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_autofree char *total = for_people(report, &(Column){"", "total", CELL_COUNT},
                                            json_get(report->tree, figures[i].section));
        put(out, "<li><strong>%s</strong>%s</li>", total, figures[i].label);
    }
    put(out, "</ul>\n");
}

void report_put_html(const Report *report, GString *out)
{
    g_autofree char *written = report_time(report, report->tree, "created", TIME_WITH_ZONE);
    put_header(report, out);
    put(out, "<main>\n");
    put_verdict(report, out);
    put_figures(report, out);
    report_put_chart(report, out);
    report_each_table(report, put_table, out);
    put(out,
        "</main><footer>%s, written %s. It will not change: later changes appear as adjustments in "
        "the next report.</footer></body></html>\n",
        json_string(report->tree, "id"), written);
}
