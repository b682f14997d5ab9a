#include "store/operations.h"

#include "store/wire.h"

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
    Form form;
    const char *const *names;
    size_t name_count;
} Column;

/* clang-format off */
#define COLUMN(field, form) {#field, offsetof(Operation, field), form, NULL, 0}
#define NAMED(field, names) {#field, offsetof(Operation, field), NAME, names, G_N_ELEMENTS(names)}

/* In the table's order, which reading and writing both rely on. */
static const Column columns[] = {
    COLUMN(id, TEXT), COLUMN(reference, TEXT), COLUMN(generation, NUMBER), COLUMN(supersedes, TEXT),
    NAMED(way, way_names), NAMED(kind, call_kind_names), COLUMN(method, TEXT), COLUMN(path, TEXT),
    COLUMN(account, TEXT), COLUMN(stripe_version, TEXT), COLUMN(idempotency_key, TEXT),
    COLUMN(callers_key, FLAG), COLUMN(params, TEXT), COLUMN(secrets_hash, TEXT), COLUMN(body, TEXT),
    COLUMN(metadata_key, TEXT), COLUMN(expected_type, TEXT), COLUMN(target_id, TEXT),
    COLUMN(list, TEXT), COLUMN(listable, FLAG), COLUMN(asked_amount, AMOUNT),
    COLUMN(asked_currency, TEXT), COLUMN(created, TIME), COLUMN(first_sent_at, TIME),
    COLUMN(retry_until, TIME),

    COLUMN(signs, NUMBER), COLUMN(attempts, NUMBER), COLUMN(replays, NUMBER),
    COLUMN(in_flight, NUMBER), COLUMN(checks, NUMBER), COLUMN(last_status, NUMBER),
    COLUMN(last_attempt_at, TIME), COLUMN(first_500_at, TIME), COLUMN(silence_at, TIME),
    COLUMN(send_at, TIME), NAMED(basis, basis_names), COLUMN(object_id, TEXT),
    COLUMN(object_type, TEXT), COLUMN(object_status, TEXT), COLUMN(object_created, TIME),
    COLUMN(object_version, NUMBER), NAMED(outcome, result_names), COLUMN(amount, AMOUNT),
    COLUMN(currency, TEXT), NAMED(evidence_source, source_names), COLUMN(evidence_id, TEXT),
    NAMED(verdict, verdict_names), COLUMN(searched_through, TIME), COLUMN(declared_absent_at, TIME),
    COLUMN(superseded_by, TEXT), NAMED(state, state_names), NAMED(result, result_names),
    NAMED(resolved_by, source_names), COLUMN(resolved_at, TIME), COLUMN(changed_at, TIME),
    COLUMN(version, NUMBER), COLUMN(follows, FLAG), COLUMN(due_at, TIME), COLUMN(next_check, TIME),
    COLUMN(settles_at, TIME),

    COLUMN(moves_money, FLAG), COLUMN(payable, FLAG), COLUMN(confirms, FLAG),
    NAMED(repeat, repeat_names), COLUMN(request_hash, TEXT), COLUMN(given_key, TEXT),
    COLUMN(target_before, TEXT), NAMED(effect, effect_names), COLUMN(target_through, TIME),
    COLUMN(look_alike, TEXT),
    COLUMN(at_risk, FLAG), COLUMN(blocks_close, FLAG), COLUMN(needs_decision, FLAG),
    COLUMN(guards_twins, FLAG),
};
/* clang-format on */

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

Operation *operation_from_row(const DbRows *rows, int row)
{
    Operation *operation = operation_new();
    Bytes record = wire_record(rows, row, "operation");
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        read_column(operation, &columns[i], wire_next_field(&record));
    operation->has_open_finding = db_get_bool(rows, row, "has_open_finding");
    return operation;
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

/* Sends each operation's id, and its fields from `first_offset` on. */
static void send_rows(Db *db, Statement statement, const GPtrArray *operations, size_t first_offset)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const Operation, operation, operations) {
        DbValue values[G_N_ELEMENTS(columns)];
        size_t count = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
            if (i == 0 || columns[i].offset >= first_offset)
                values[count++] = value_of(operation, &columns[i]);
        }
        db_table_add(table, (DbArgs){values, count});
    }
    db_send_table(db, statement, table);
}

void operations_insert(Db *db, const GPtrArray *operations)
{
    send_rows(db, SQL_OPERATIONS_INSERT, operations, 0);
}

void operations_update(Db *db, const GPtrArray *operations)
{
    send_rows(db, SQL_OPERATIONS_UPDATE, operations, offsetof(Operation, signs));
}

void operations_rewrite(Db *db, const GPtrArray *operations)
{
    send_rows(db, SQL_UPGRADE_REWRITE_OPERATIONS, operations, 0);
}
