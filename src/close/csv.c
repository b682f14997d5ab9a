/* One sheet: the tables one under another, each with its title and headings. */
#include "close/formats.h"
#include "close/tables.h"

enum {
    WIDTH = 10 /* of the widest table, and so of every row, for readers that want them equal */
};

/* Without it, Excel does not read UTF-8. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

#define FORMULA_STARTS "=+-@"

/* A spreadsheet would run it as a formula, or turn it into a number or a date. */
static bool would_not_stay_text(const char *text)
{
    const char *start = text + strspn(text, " ");
    return (*start && strchr(FORMULA_STARTS "\t\r\n", *start)) ||
           (strpbrk(start, "0123456789") && !start[strspn(start, "0123456789 .,:/-+eE%$()")]);
}

static void put_text(GString *out, const char *text)
{
    g_string_append(out, would_not_stay_text(text) ? "\"'" : "\"");
    for (const char *at = text; *at; at++) {
        g_string_append_c(out, *at);
        if (*at == '"')
            g_string_append_c(out, '"');
        /* A spreadsheet that does not split at commas starts a cell here, quotes or not. */
        if (strchr(";\t\r\n", *at) && strspn(at + 1 + strspn(at + 1, " \""), FORMULA_STARTS) > 0)
            g_string_append_c(out, '\'');
    }
    g_string_append_c(out, '"');
}

void csv_put_text(GString *out, const char *text)
{
    put_text(out, text);
}

static void end_row(GString *out, int cells)
{
    for (; cells < WIDTH; cells++)
        g_string_append_c(out, ',');
    g_string_append(out, "\r\n");
}

static void put_line(GString *out, const char *text)
{
    put_text(out, text);
    end_row(out, 1);
}

static void put_fact(GString *out, const char *name, const char *value)
{
    put_text(out, name);
    put_text(g_string_append_c(out, ','), value ? value : "");
    end_row(out, 2);
}

static void put_time(const Report *report, GString *out, const char *name, const char *key)
{
    g_autofree char *time = report_time(report, report->tree, key, "%F %T");
    put_text(out, name);
    g_string_append_printf(out, ",%s", time);
    end_row(out, 2);
}

static void put_headings(const Table *table, GString *out)
{
    int cells = 0;
    for (const Column *column = table->columns; column->heading; column++)
        g_string_append_printf(out, "%s\"%s%s\"", cells++ ? "," : "", column->heading,
                               column->kind == CELL_SECONDS ? " (seconds)" : "");
    end_row(out, cells);
}

static void put_row(const Report *report, const Table *table, const cJSON *row, GString *out)
{
    int cells = 0;
    for (const Column *column = table->columns; column->heading; column++) {
        g_autofree char *cell = table_cell(report, column, row);
        if (cells++)
            g_string_append_c(out, ',');
        if (cell && (column->kind == CELL_TIME || cell_is_number(column->kind)))
            g_string_append(out, cell);
        else if (cell)
            put_text(out, cell);
    }
    end_row(out, cells);
}

static void put_table(const Report *report, const Table *table, GString *out)
{
    end_row(out, 1);
    put_line(out, table->title);
    put_headings(table, out);
    for (const cJSON *row = table->rows->child; row; row = row->next)
        put_row(report, table, row, out);
    g_autofree char *shortfall = table_shortfall(table);
    if (shortfall)
        put_line(out, shortfall);
}

void report_put_csv(const Report *report, GString *out)
{
    const cJSON *tree = report->tree;
    g_autofree char *verdict = report_verdict(report);
    g_string_append(out, BYTE_ORDER_MARK);
    put_fact(out, "Closeout report", json_string(tree, "id"));
    put_fact(out, "Verdict", verdict);
    put_time(report, out, "From", "from");
    put_time(report, out, "Up to", "to");
    put_fact(out, "Time zone", json_string(tree, "timezone"));
    put_time(report, out, "Written", "created");
    put_fact(out, "Account", json_string(tree, "account"));
    put_fact(out, "Mode", json_is_true(tree, "livemode") ? "live" : "test");
    for (const cJSON *note = json_get(tree, "notes")->child; note; note = note->next)
        put_fact(out, "Note", note->valuestring);

    Table blockers = report_blockers(report);
    put_table(report, &blockers, out);
    report_each_table(report, put_table, out);
}
