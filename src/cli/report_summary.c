#include "cli/report_summary.h"

#include "cli/print.h"
#include "close/view.h"

enum {
    BAR_WIDTH = 36
};

static void show_verdict(const cJSON *view)
{
    const cJSON *sign_off = json_get(view, "sign_off"), *note;
    say("%s (%s), account %s", json_string(view, "period"), json_string(view, "timezone"),
        json_string(view, "account"));
    say_in(json_is_true(view, "can_close") ? COLOUR_GOOD : COLOUR_BAD, "%s",
           json_string(view, "verdict"));
    say("%s", json_string(view, "explanation"));
    cJSON_ArrayForEach (note, json_get(view, "notes"))
        say("Note: %s", note->valuestring);
    if (cJSON_IsObject(sign_off))
        say_in(COLOUR_GOOD, "%s.", json_string(sign_off, "statement"));
    if (json_string(sign_off, "note"))
        say("Their note: %s", json_string(sign_off, "note"));
}

static int widest(const cJSON *rows, const char *key)
{
    int width = 0;
    for (const cJSON *row = rows->child; row; row = row->next)
        width = MAX(width, (int)strlen(json_string(row, key)));
    return width;
}

/* A balance is drawn with "=", money in with "+" and money out with "-". */
static char *bar_of(const cJSON *step)
{
    const char *tone = json_string(step, "tone");
    int64_t start = json_int(step, "start", 0), end = start + json_int(step, "length", 0);
    int64_t first = MIN(start * BAR_WIDTH / CHART_SPAN, BAR_WIDTH - 1);
    int64_t last = MAX(end * BAR_WIDTH / CHART_SPAN, first + 1);
    const char *movement = *json_string(step, "amount") == '-' ? "-" : "+";
    char *bar = g_strnfill(tone ? last : 0, ' ');
    if (tone)
        memset(bar + first, same(tone, "level") ? '=' : *movement, last - first);
    return bar;
}

static void show_balance(const cJSON *balance)
{
    const cJSON *figures = json_get(balance, "figures"), *steps = json_get(balance, "steps"), *line;
    int labels = MAX(widest(figures, "label"), widest(steps, "label"));
    int amounts = MAX(widest(figures, "amount"), widest(steps, "amount"));
    blank_line();
    say_in(COLOUR_HEADING, "%s", json_string(balance, "title"));
    cJSON_ArrayForEach (line, figures)
        say("  %-*s  %*s", labels, json_string(line, "label"), amounts,
            json_string(line, "amount"));
    say_in(json_is_true(balance, "proven") ? COLOUR_GOOD : COLOUR_BAD, "  %s.",
           json_string(balance, "proof"));
    if (steps->child)
        blank_line();
    cJSON_ArrayForEach (line, steps) {
        g_autofree char *bar = bar_of(line);
        say("  %-*s  %*s  %s", labels, json_string(line, "label"), amounts,
            json_string(line, "amount"), bar);
    }
}

static void show_exception(const cJSON *exception)
{
    blank_line();
    say_in(COLOUR_BAD, "! %s", json_string(exception, "title"));
    for (const char *const *key = (const char *[]){"message", "advice", NULL}; *key; key++) {
        if (*json_string(exception, *key))
            say("  %s", json_string(exception, *key));
    }
    if (*json_string(exception, "command"))
        say("    %s", json_string(exception, "command"));
}

static void show_table(const cJSON *table)
{
    const cJSON *described = json_get(table, "columns"), *rows = json_get(table, "rows");
    blank_line();
    if (!rows->child) {
        say("%s: %s", json_string(table, "title"), json_string(table, "about"));
        return;
    }
    g_autofree Column *columns = g_new0(Column, cJSON_GetArraySize(described) + 1);
    Column *next = columns;
    for (const cJSON *column = described->child; column; column = column->next)
        *next++ = (Column){json_string(column, "heading"), json_string(column, "key"),
                           same(json_string(column, "style"), "number") ? CELL_NUMBER : CELL_PLAIN};
    say_in(COLOUR_HEADING, "%s", json_string(table, "title"));
    print_table(columns, rows);
    if (json_string(table, "shortfall"))
        say("%s", json_string(table, "shortfall"));
}

void print_report_summary(const cJSON *view)
{
    const cJSON *part;
    show_verdict(view);
    cJSON_ArrayForEach (part, json_get(view, "balances"))
        show_balance(part);
    cJSON_ArrayForEach (part, json_get(view, "exceptions"))
        show_exception(part);
    if (json_string(view, "more_exceptions"))
        say("%s", json_string(view, "more_exceptions"));
    cJSON_ArrayForEach (part, json_get(view, "tables")) {
        if (json_is_true(part, "in_summary"))
            show_table(part);
    }
}
