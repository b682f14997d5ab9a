/* A report's model as tables: the one layout that CSV and HTML both follow. */
#pragma once

#include "close/model.h"

typedef enum {
    CELL_TEXT, /* anyone's */
    CELL_ID,
    CELL_NAME, /* one of a few, such as a state */
    CELL_CURRENCY,
    CELL_FLAG,
    CELL_TIME,
    CELL_SECONDS,
    CELL_COUNT,
    CELL_MONEY,
    CELL_FEE, /* money, which is pending while it is null */
} CellKind;

static inline bool cell_is_number(CellKind kind)
{
    return kind == CELL_SECONDS || kind == CELL_COUNT || kind == CELL_MONEY || kind == CELL_FEE;
}

typedef struct {
    const char *heading; /* NULL ends a list of them */
    const char *key;
    CellKind kind;
} Column;

typedef struct {
    const char *title;
    const char *about;    /* or NULL */
    const char *if_empty; /* NULL leaves an empty table off the page */
    const Column *columns;
    const cJSON *rows;
    int64_t total;    /* of rows, with those that the model left out */
    int64_t unpriced; /* calls that belong in its sums, and have no known amount */
    bool continues;   /* it belongs under the heading of the table before */
} Table;

typedef void (*TableVisitor)(const Report *report, const Table *table, GString *out);

/* The blockers come apart from the rest, since they belong with the verdict. */
Table report_blockers(const Report *report);
void report_each_table(const Report *report, TableVisitor visit, GString *out);

/* A cell in plain text, or NULL if it is empty; the caller frees it. Seconds stay a number. */
char *table_cell(const Report *report, const Column *column, const cJSON *row);

/* Says what the rows leave out, or is NULL if they are whole. The caller frees it. */
char *table_shortfall(const Table *table);
