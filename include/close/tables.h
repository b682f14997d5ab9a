/* A report's model as tables: the one layout that the sheet, the page, the console and the command
 * line all follow. */
#pragma once

#include "close/model.h"

typedef enum {
    CELL_TEXT, /* anyone's */
    CELL_ID,
    CELL_NAME, /* one of a few, such as a state, as the API spells it */
    CELL_TERM, /* the same, in finance's words */
    CELL_CURRENCY,
    CELL_FLAG,
    CELL_TIME,
    CELL_DAY,      /* a time, of which people need only the date */
    CELL_BANK_DAY, /* a date that Stripe gives as midnight UTC, whatever the account's zone */
    CELL_SECONDS,
    CELL_COUNT,
    CELL_MONEY,
    CELL_FEE, /* money, which is pending while it is null */
} CellKind;

static inline bool cell_is_number(CellKind kind)
{
    return kind == CELL_SECONDS || kind == CELL_COUNT || kind == CELL_MONEY || kind == CELL_FEE;
}

static inline bool cell_is_time(CellKind kind)
{
    return kind == CELL_TIME || kind == CELL_DAY || kind == CELL_BANK_DAY;
}

typedef struct {
    const char *heading; /* NULL ends a list of them */
    const char *key;
    CellKind kind;
} Column;

/* clang-format off */
#define COLUMNS(...) ((const Column[]){__VA_ARGS__, {0}})
#define CURRENCY  {"Currency", "currency", CELL_CURRENCY}
#define COUNT     {"Count", "count", CELL_COUNT}
#define AMOUNT    {"Amount", "amount", CELL_MONEY}
#define FEE       {"Fee", "fee", CELL_FEE}
#define REFERENCE {"Reference", "reference", CELL_TEXT}
#define OBJECT    {"Stripe object", "stripe_object", CELL_ID}
#define REASON    {"Reason", "reason", CELL_TEXT}
#define FAILURES  {"Failures", "failures", CELL_COUNT}
#define REPLAYS   {"Replays", "replays", CELL_COUNT}
/* clang-format on */

/* Marks a row that adds up those above it. */
#define ROW_IS_SUM "is_sum"

typedef enum {
    SHOWN_IN_FULL_REPORT,
    SHOWN_IN_SUMMARY, /* also on the command line */
    SHOWN_ON_REQUEST, /* folded away on a screen, since it can run to many pages */
} Shown;

typedef struct {
    const char *title;
    const char *about;    /* or NULL */
    const char *if_empty; /* NULL leaves an empty table off the page */
    const Column *columns;
    const Column *in_sheet; /* more columns, for which paper has no room; or NULL */
    Shown shown;
    bool continues; /* it belongs under the heading of the table before */
    const cJSON *rows;
    int64_t total;    /* of rows, with those that the model left out */
    int64_t unpriced; /* calls that belong in its sums, and have no known amount */
} Table;

typedef void (*TableVisitor)(const Report *report, const Table *table, GString *out);

/* Gives `table` the array named `rows` in `section`. */
Table table_filled(Table table, const cJSON *section, const char *rows);

/* The caller frees each of the strings below. */

/* A cell for a spreadsheet, or NULL if it is empty. */
char *table_cell(const Report *report, const Column *column, const cJSON *row);

/* The same for a reader: thousands are grouped, and seconds become minutes, hours or days. */
char *table_cell_in_words(const Report *report, const Column *column, const cJSON *row);

/* Minor units as a reader expects them: "-1,234.50". */
char *amount_in_words(const char *digits, const char *currency);

/* Says what the rows leave out, or is NULL if they are whole. */
char *table_shortfall(const Table *table);

/* Appends the table in words to a JSON array, as a view holds it. */
void table_put_view(const Report *report, const Table *table, GString *out);
