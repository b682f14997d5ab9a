#include "close/first_release.h"
#include "close/markup.h"

/* The table as a view holds it, or NULL if it is left off the page. */
static cJSON *view_of(const Report *report, const Table *table)
{
    g_autoptr(GString) text = g_string_new(NULL);
    table_put_view(report, table, text);
    return json_parse(bytes_in(text));
}

static void put_table(const Report *report, const Table *table, GString *out)
{
    g_autoptr(cJSON) view = view_of(report, table);
    if (!view)
        return;
    markup_put(out, table->continues ? "<h3>%s</h3>\n" : "<h2>%s</h2>\n", table->title);
    if (!table->rows->child) {
        markup_put(out, "<p class=\"about\">%s</p>\n", table->if_empty);
        return;
    }
    if (table->about)
        markup_put(out, "<p class=\"about lead\">%s</p>\n", table->about);
    markup_put_rows(out, view);
}

static void put_header(const Report *report, GString *out)
{
    const cJSON *tree = report->tree;
    const char *period = json_string(tree, "period");
    g_autofree char *from = report_time(report, tree, "from", TIME_WITH_ZONE);
    g_autofree char *to = report_time(report, tree, "to", TIME_WITH_ZONE);
    const char *account = json_string(tree, "account");
    markup_put_head(out, period, "first_release.css");
    markup_put(out,
               "<header><div><p class=\"brand\">Closeout · Stripe "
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
    Table blockers = first_release_blockers(report);
    g_autoptr(cJSON) view = view_of(report, &blockers);
    markup_put(out, "<section class=\"verdict %s\"><h2>%s</h2>\n", can_close ? "ready" : "blocked",
               verdict);
    if (can_close)
        markup_put(out,
                   "<p>Every operation up to the cut-off is resolved, no finding is open, and the "
                   "imports cover the period.</p>\n");
    else
        markup_put_rows(out, view);
    for (const cJSON *note = json_get(report->tree, "notes")->child; note; note = note->next)
        markup_put(out, "<p class=\"about\">%s</p>\n", note->valuestring);
    markup_put(out, "</section>\n");
}

static void put_figures(const Report *report, GString *out)
{
    static const struct {
        const char *label, *section;
    } figures[] = {{"Operations", "operations"},           {"Open items", "open_items"},
                   {"Adjustments", "adjustments"},         {"Met a 500", "server_errors"},
                   {"Missed webhooks", "missed_webhooks"}, {"Untracked", "untracked"}};
    markup_put(out, "<ul class=\"figures\">");
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_autofree char *total = table_cell_in_words(report, &(Column){"", "total", CELL_COUNT},
                                                     json_get(report->tree, figures[i].section));
        markup_put(out, "<li><strong>%s</strong>%s</li>", total, figures[i].label);
    }
    markup_put(out, "</ul>\n");
}

void first_release_put_page(const Report *report, GString *out)
{
    g_autofree char *written = report_time(report, report->tree, "created", TIME_WITH_ZONE);
    put_header(report, out);
    markup_put(out, "<main>\n");
    put_verdict(report, out);
    put_figures(report, out);
    first_release_put_chart(report, out);
    first_release_each_table(report, put_table, out);
    markup_put(
        out,
        "</main><footer>%s, written %s. It will not change: later changes appear as adjustments in "
        "the next report.</footer></body></html>\n",
        json_string(report->tree, "id"), written);
}
