/* Sums by key, kept in the keys' order: the rows of a report's summary tables. */
#pragma once

#include "base/bytes.h"

/* Wider than any amount, since callers choose the amounts of their operations. */
__extension__ typedef __int128 Sum;

/* `digits` is a whole number, or NULL for 0. */
Sum sum_parse(const char *digits);
void json_put_sum(GString *out, const char *key, Sum sum);

enum {
    TALLY_KEYS = 4
};

/* Compared by rank, and then name by name, with NULL last. */
typedef struct {
    int rank;
    const char *names[TALLY_KEYS];
} TallyKey;

typedef struct {
    TallyKey key;
    int64_t count;
    Sum amount, fee;
} TallyRow;

/* An empty array of TallyRow, which owns its rows and their names. */
GPtrArray *tally_new(void);

/* The row with this key, which is added if it is new. */
TallyRow *tally_row(GPtrArray *tally, TallyKey key);
TallyRow *tally_add(GPtrArray *tally, TallyKey key, int64_t count, Sum amount);

/* Appends the array `key`. Each row has its names under `members`, its count and its amount.
 * A name under "fee_currency" comes with the row's `fee`, which is null if that name is. */
#define TALLY_MEMBERS(...) ((const char *const[TALLY_KEYS]){__VA_ARGS__})
void json_put_tally(GString *out, const char *key, const GPtrArray *tally,
                    const char *const members[TALLY_KEYS]);
