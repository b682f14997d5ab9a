#include "store/wire.h"

#include "base/json_write.h"

#include <endian.h>

enum {
    OID_BOOL = 16,
    OID_INT8 = 20,
    OID_INT2 = 21,
    OID_INT4 = 23,
    OID_TEXT = 25,
    OID_JSON = 114,
    OID_TIMESTAMPTZ = 1184,
    OID_JSONB = 3802,
};

static const struct {
    Oid single, array;
} oids[] = {
    [DB_TEXT] = {OID_TEXT, 1009},   [DB_INT] = {OID_INT8, 1016},
    [DB_BOOL] = {OID_BOOL, 1000},   [DB_TIME] = {OID_TIMESTAMPTZ, 1185},
    [DB_JSONB] = {OID_JSONB, 3807}, [DB_TEXTS] = {1009, 0},
};

/* PostgreSQL counts microseconds from the year 2000. */
#define POSTGRES_EPOCH (INT64_C(946684800) * SECOND)

enum {
    ARRAY_LENGTH_OFFSET = 12
};

struct DbTable {
    GString *columns[MAX_PARAMS];
    DbType types[MAX_PARAMS];
    size_t width, rows;
};

static void append_int32(GString *out, int64_t value)
{
    uint32_t big = htobe32((uint32_t)value);
    g_string_append_len(out, (const char *)&big, sizeof big);
}

static void overwrite_int32(GString *out, size_t offset, size_t value)
{
    uint32_t big = htobe32((uint32_t)value);
    memcpy(out->str + offset, &big, sizeof big);
}

static void append_array_header(GString *out, DbType element, size_t length)
{
    const int64_t dimensions = 1, has_nulls = 1, lower_bound = 1;
    const int64_t header[] = {dimensions, has_nulls, oids[element].single, (int64_t)length,
                              lower_bound};
    for (size_t i = 0; i < G_N_ELEMENTS(header); i++)
        append_int32(out, header[i]);
}

static void append_element(GString *out, const DbValue *value);

static void append_value(GString *out, const DbValue *value)
{
    if (value->type == DB_TEXTS) {
        append_array_header(out, DB_TEXT, value->texts->len);
        EACH (const char, text, value->texts) {
            DbValue element = db_text(text);
            append_element(out, &element);
        }
    } else if (value->type == DB_BOOL) {
        g_string_append_c(out, (char)value->number);
    } else if (value->type == DB_INT || value->type == DB_TIME) {
        int64_t number =
            value->type == DB_TIME ? (value->number - POSTGRES_EPOCH) * 1000 : value->number;
        uint64_t big = htobe64((uint64_t)number);
        g_string_append_len(out, (const char *)&big, sizeof big);
    } else {
        const char jsonb_format = 1;
        if (value->type == DB_JSONB)
            g_string_append_c(out, jsonb_format);
        g_string_append_len(out, value->bytes.data, (gssize)value->bytes.size);
    }
}

static void append_element(GString *out, const DbValue *value)
{
    size_t start = out->len;
    append_int32(out, -1);
    if (value->null)
        return;
    append_value(out, value);
    overwrite_int32(out, start, out->len - start - sizeof(uint32_t));
}

void wire_encode_args(WireParams *params, DbArgs args, GString *buffer)
{
    g_assert(args.count <= MAX_PARAMS);
    params->count = (int)args.count;
    for (size_t i = 0; i < args.count; i++) {
        size_t start = buffer->len;
        if (!args.values[i].null)
            append_value(buffer, &args.values[i]);
        params->types[i] = oids[args.values[i].type].single;
        params->sizes[i] = (int)(buffer->len - start);
        params->formats[i] = 1;
    }
    const char *next = buffer->str;
    for (size_t i = 0; i < args.count; i++) {
        params->values[i] = args.values[i].null ? NULL : next;
        next += params->sizes[i];
    }
}

void wire_encode_table(WireParams *params, DbTable *table)
{
    params->count = (int)table->width;
    for (size_t i = 0; i < table->width; i++) {
        overwrite_int32(table->columns[i], ARRAY_LENGTH_OFFSET, table->rows);
        params->types[i] = oids[table->types[i]].array;
        params->values[i] = table->columns[i]->str;
        params->sizes[i] = (int)table->columns[i]->len;
        params->formats[i] = 1;
    }
}

DbTable *db_table_new(void)
{
    return g_new0(DbTable, 1);
}

void db_table_add(DbTable *table, DbArgs row)
{
    g_assert(row.count <= MAX_PARAMS && (table->rows == 0 || row.count == table->width));
    for (size_t i = 0; i < row.count; i++) {
        if (table->rows == 0) {
            table->columns[i] = g_string_new(NULL);
            table->types[i] = row.values[i].type;
            append_array_header(table->columns[i], table->types[i], 0);
        }
        append_element(table->columns[i], &row.values[i]);
    }
    table->width = row.count;
    table->rows++;
}

size_t db_table_rows(const DbTable *table)
{
    return table->rows;
}

void db_table_free(DbTable *table)
{
    for (size_t i = 0; table && i < table->width; i++)
        g_string_free(table->columns[i], true);
    g_free(table);
}

const char *wire_text(const PGresult *result, int row, int column)
{
    if (PQgetisnull(result, row, column))
        return NULL;
    return PQgetvalue(result, row, column) + (PQftype(result, column) == OID_JSONB);
}

static bool is_number(Oid type)
{
    return type == OID_INT8 || type == OID_INT4 || type == OID_INT2 || type == OID_BOOL ||
           type == OID_TIMESTAMPTZ;
}

int64_t wire_int(const PGresult *result, int row, int column)
{
    g_assert(is_number(PQftype(result, column)));
    if (PQgetisnull(result, row, column))
        return 0;
    const unsigned char *bytes = (const unsigned char *)PQgetvalue(result, row, column);
    uint64_t bits = bytes[0] & 0x80 ? UINT64_MAX : 0;
    for (int i = 0, size = PQgetlength(result, row, column); i < size; i++)
        bits = bits << 8 | bytes[i];
    int64_t number = (int64_t)bits;
    return PQftype(result, column) == OID_TIMESTAMPTZ ? number / 1000 + POSTGRES_EPOCH : number;
}

int db_count(const DbRows *rows)
{
    return rows ? PQntuples(rows->result) : 0;
}

static int position_of(const DbRows *rows, int row, const char *column)
{
    int position = PQfnumber(rows->result, column);
    if (position < 0 || row >= db_count(rows))
        g_error("the result has no column %s in row %d", column, row);
    return position;
}

const char *db_get_text(const DbRows *rows, int row, const char *column)
{
    return wire_text(rows->result, row, position_of(rows, row, column));
}

int64_t db_get_int(const DbRows *rows, int row, const char *column)
{
    return wire_int(rows->result, row, position_of(rows, row, column));
}

bool db_get_bool(const DbRows *rows, int row, const char *column)
{
    return db_get_int(rows, row, column) != 0;
}

void db_put_columns(GString *out, const DbRows *rows, int row)
{
    db_put_columns_before(out, rows, row, NULL);
}

void db_put_columns_before(GString *out, const DbRows *rows, int row, const char *stop)
{
    const PGresult *result = rows->result;
    for (int column = 0; column < PQnfields(result); column++) {
        const char *name = PQfname(result, column);
        Oid type = PQftype(result, column);
        if (same(name, stop))
            return;
        if (PQgetisnull(result, row, column))
            json_put_null(out, name);
        else if (type == OID_BOOL)
            json_put_bool(out, name, wire_int(result, row, column));
        else if (type == OID_TIMESTAMPTZ)
            json_put_time(out, name, wire_int(result, row, column));
        else if (is_number(type))
            json_put_int(out, name, wire_int(result, row, column));
        else if (type == OID_JSON || type == OID_JSONB)
            json_put_raw(out, name, bytes_of(wire_text(result, row, column)));
        else
            json_put_string(out, name, wire_text(result, row, column));
    }
}
