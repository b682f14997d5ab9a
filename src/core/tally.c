#include "core/tally.h"

#include "base/json_write.h"

Sum sum_parse(const char *digits)
{
    Sum sum = 0;
    int sign = digits && *digits == '-' ? -1 : 1;
    for (const char *at = digits ? digits + (sign < 0) : ""; g_ascii_isdigit(*at); at++)
        sum = sum * 10 + (*at - '0');
    return sign * sum;
}

void json_put_sum(GString *out, const char *key, Sum sum)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    for (Sum rest = sum < 0 ? -sum : sum; rest > 0 || digits->len == 0; rest /= 10)
        g_string_prepend_c(digits, (char)('0' + rest % 10));
    if (sum < 0)
        g_string_prepend_c(digits, '-');
    json_put_raw(out, key, bytes_in(digits));
}

static void row_free(void *item)
{
    TallyRow *row = item;
    for (int i = 0; i < TALLY_KEYS; i++)
        g_free((char *)row->key.names[i]);
    g_free(row);
}

GPtrArray *tally_new(void)
{
    return g_ptr_array_new_with_free_func(row_free);
}

static int compare(const TallyKey *a, const TallyKey *b)
{
    int order = a->rank - b->rank;
    for (int i = 0; order == 0 && i < TALLY_KEYS; i++)
        order = a->names[i] && b->names[i] ? strcmp(a->names[i], b->names[i])
                                           : !a->names[i] - !b->names[i];
    return order;
}

TallyRow *tally_row(GPtrArray *tally, TallyKey key)
{
    guint low = 0;
    for (guint high = tally->len; low < high;) {
        guint middle = (low + high) / 2;
        TallyRow *row = tally->pdata[middle];
        int order = compare(&key, &row->key);
        if (order == 0)
            return row;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    TallyRow *row = g_new0(TallyRow, 1);
    row->key.rank = key.rank;
    for (int i = 0; i < TALLY_KEYS; i++)
        row->key.names[i] = g_strdup(key.names[i]);
    g_ptr_array_insert(tally, (int)low, row);
    return row;
}

TallyRow *tally_add(GPtrArray *tally, TallyKey key, int64_t count, Sum amount)
{
    TallyRow *row = tally_row(tally, key);
    row->count += count;
    row->amount += amount;
    return row;
}

static void put_name(GString *out, const char *member, const char *name, Sum fee)
{
    json_put_string(out, member, name);
    if (same(member, "fee_currency") && name)
        json_put_sum(out, "fee", fee);
    else if (same(member, "fee_currency"))
        json_put_null(out, "fee");
}

void json_put_tally(GString *out, const char *key, const GPtrArray *tally,
                    const char *const members[TALLY_KEYS])
{
    json_begin_array(out, key);
    EACH (const TallyRow, row, tally) {
        json_begin_object(out, NULL);
        for (int i = 0; i < TALLY_KEYS && members[i]; i++)
            put_name(out, members[i], row->key.names[i], row->fee);
        json_put_int(out, "count", row->count);
        json_put_sum(out, "amount", row->amount);
        json_end_object(out);
    }
    json_end_array(out);
}
