/* One sheet: the tables one under another, each with its title and headings. */
#include "close/first_release.h"
#include "close/formats.h"
#include "close/layout.h"

enum {
    WIDTH = 14 /* of the widest table */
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

void csv_put_text(GString *out, const char *text)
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

/* Every row has the same number of cells, for readers that insist on it. */
static void end_row(const Report *report, GString *out, int cells)
{
    for (; cells < (report_has_balances(report) ? WIDTH : FIRST_RELEASE_SHEET_WIDTH); cells++)
        g_string_append_c(out, ',');
    g_string_append(out, "\r\n");
}

static void put_line(const Report *report, GString *out, const char *text)
{
    csv_put_text(out, text);
    end_row(report, out, 1);
}

static void put_fact(const Report *report, GString *out, const char *name, const char *value)
{
    csv_put_text(out, name);
    csv_put_text(g_string_append_c(out, ','), value ? value : "");
    end_row(report, out, 2);
}

static void put_time(const Report *report, GString *out, const char *name, const cJSON *object,
                     const char *key)
{
    g_autofree char *time = report_time(report, object, key, "%F %T");
    csv_put_text(out, name);
    g_string_append_printf(out, ",%s", time);
    end_row(report, out, 2);
}

static GPtrArray *columns_of(const Table *table)
{
    GPtrArray *columns = g_ptr_array_new();
    for (const Column *column = table->columns; column->heading; column++)
        g_ptr_array_add(columns, (Column *)column);
    for (const Column *column = table->in_sheet; column && column->heading; column++)
        g_ptr_array_add(columns, (Column *)column);
    return columns;
}

static void put_headings(const Report *report, const GPtrArray *columns, GString *out)
{
    int cells = 0;
    EACH (const Column, column, columns)
        g_string_append_printf(out, "%s\"%s%s\"", cells++ ? "," : "", column->heading,
                               column->kind == CELL_SECONDS ? " (seconds)" : "");
    end_row(report, out, cells);
}

static void put_row(const Report *report, const GPtrArray *columns, const cJSON *row, GString *out)
{
    int cells = 0;
    EACH (const Column, column, columns) {
        g_autofree char *cell = table_cell(report, column, row);
        if (cells++)
            g_string_append_c(out, ',');
        if (cell && (cell_is_time(column->kind) || cell_is_number(column->kind)))
            g_string_append(out, cell);
        else if (cell)
            csv_put_text(out, cell);
    }
    end_row(report, out, cells);
}

static void put_table(const Report *report, const Table *table, GString *out)
{
    g_autoptr(GPtrArray) columns = columns_of(table);
    end_row(report, out, 1);
    put_line(report, out, table->title);
    put_headings(report, columns, out);
    for (const cJSON *row = table->rows->child; row; row = row->next)
        put_row(report, columns, row, out);
    g_autofree char *shortfall = table_shortfall(table);
    if (shortfall)
        put_line(report, out, shortfall);
}

void report_put_csv(const Report *report, GString *out)
{
    const cJSON *tree = report->tree;
    g_autofree char *verdict = report_verdict(report);
    g_string_append(out, BYTE_ORDER_MARK);
    put_fact(report, out, "Closeout report", json_string(tree, "id"));
    put_fact(report, out, "Verdict", verdict);
    put_time(report, out, "From", tree, "from");
    put_time(report, out, "Up to", tree, "to");
    put_fact(report, out, "Time zone", json_string(tree, "timezone"));
    put_time(report, out, "Written", tree, "created");
    put_fact(report, out, "Account", json_string(tree, "account"));
    put_fact(report, out, "Mode", json_is_true(tree, "livemode") ? "live" : "test");
    for (const cJSON *note = json_get(tree, "notes")->child; note; note = note->next)
        put_fact(report, out, "Note", note->valuestring);
    if (report->sign_off) {
        put_fact(report, out, "Signed off by", json_string(report->sign_off, "by"));
        put_time(report, out, "Signed off", report->sign_off, "at");
    }
    report_each_lead_table(report, put_table, out);
    report_each_table(report, put_table, out);
}
