#include "store/operations.h"

#include "store/connection.h"
#include "store/operation_row.h"

#include <stddef.h>

typedef enum {
    TEXT,
    NUMBER,
    AMOUNT,
    TIME,
    FLAG,
    NAME,
} Form;

typedef struct {
    const char *name;
    size_t offset;
    bool changes;
    Form form;
    const char *const *names;
    size_t name_count;
} Column;

#define FORM_TEXT .form = TEXT
#define FORM_NUMBER .form = NUMBER
#define FORM_AMOUNT .form = AMOUNT
#define FORM_TIME .form = TIME
#define FORM_FLAG .form = FLAG
#define FORM_NAME(type, names_) .form = NAME, .names = (names_), .name_count = G_N_ELEMENTS(names_)
#define FIXED_COLUMN(field, form) {#field, offsetof(Operation, field), false, FORM_##form},
#define CHANGING_COLUMN(field, form) {#field, offsetof(Operation, field), true, FORM_##form},

static const Column columns[] = {OPERATION_FIELDS(FIXED_COLUMN, CHANGING_COLUMN)};

/* This is the one statement that is not a file, since it names every field that changes. Its plan
 * is kept, so it finds each row by address: a join that was planned while the table was small would
 * read all of it. */
#define ASSIGNMENT(field, form) ", " #field " = n." #field
static const char UPDATE[] = "UPDATE closeout.operations o SET id = o.id" OPERATION_FIELDS(
    SKIP_FIELD,
    ASSIGNMENT) " FROM unnest($1::closeout.operations[]) n"
                " WHERE o.ctid = (SELECT ctid FROM closeout.operations WHERE id = n.id)";
static const Asset update_statement = {"operations/update", {UPDATE, sizeof UPDATE - 1}};

static void read_column(Operation *operation, const Column *column, WireField value)
{
    void *field = (char *)operation + column->offset;
    if (!value.bytes.data)
        return;
    if (column->form == FLAG) {
        *(bool *)field = wire_number(value);
        return;
    }
    if (column->form != TEXT && column->form != NAME) {
        *(int64_t *)field = wire_number(value);
        return;
    }
    const char *text =
        g_string_chunk_insert_len(operation->strings, value.bytes.data, (gssize)value.bytes.size);
    if (column->form == TEXT)
        *(const char **)field = text;
    else if ((*(int *)field = name_index(column->names, column->name_count, text)) < 0)
        g_error("operation %s has an unknown %s", operation->id, column->name);
}

static Operation *operation_in(const DbRows *rows, int row, const char *column)
{
    Operation *operation = operation_new();
    Bytes record = wire_record(rows, row, column);
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        read_column(operation, &columns[i], wire_next_field(&record));
    return operation;
}

Operation *operation_from_row(const DbRows *rows, int row)
{
    Operation *operation = operation_in(rows, row, "operation");
    operation->has_open_finding = db_get_bool(rows, row, "has_open_finding");
    return operation;
}

Operation *replacement_from_row(const DbRows *rows, int row)
{
    return db_get_text(rows, row, "replacement") ? operation_in(rows, row, "replacement") : NULL;
}

static DbValue value_of(const Operation *operation, const Column *column)
{
    const void *field = (const char *)operation + column->offset;
    switch (column->form) {
    case TEXT:
        return db_text(*(const char *const *)field);
    case NAME:
        return db_text(column->names[*(const int *)field]);
    case FLAG:
        return db_bool(*(const bool *)field);
    case TIME:
        return db_time(*(const Millis *)field);
    case AMOUNT:
        return db_int_unless(*(const int64_t *)field, NO_AMOUNT);
    case NUMBER:
        break;
    }
    return db_int(*(const int64_t *)field);
}

/* An update needs no fixed field but the id, and parameters can be long. */
static DbTable *table_of(const GPtrArray *operations, bool with_requests)
{
    DbTable *table = db_table_new();
    EACH (const Operation, operation, operations) {
        DbValue values[G_N_ELEMENTS(columns)];
        for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
            values[i] = value_of(operation, &columns[i]);
            values[i].null |= !with_requests && i > 0 && !columns[i].changes;
        }
        db_table_add(table, (DbArgs){values, G_N_ELEMENTS(columns)});
    }
    return table;
}

void operations_insert(Db *db, const GPtrArray *operations)
{
    g_autoptr(DbTable) table = table_of(operations, true);
    db_send_table(db, SQL_OPERATIONS_INSERT, table);
}

void operations_update(Db *db, const GPtrArray *operations)
{
    g_autoptr(DbTable) table = table_of(operations, false);
    db_send_table_to(db, &update_statement, table);
}

void operations_rewrite(Db *db, const GPtrArray *operations)
{
    g_autoptr(DbTable) table = table_of(operations, true);
    db_send_table(db, SQL_UPGRADE_REWRITE_OPERATIONS, table);
}
