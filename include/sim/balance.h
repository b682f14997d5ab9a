/* An account's balance. It is never stored: each answer adds up the balance transactions, so it
 * holds for those that were seeded, staged or changed as well. */
#pragma once

#include "sim/call.h"

/* Reads an account's balance transactions one after another. It parses a seed's model once, which
 * keeps a million seeded transactions quick to add up. Starts as {0}. */
typedef struct {
    const Record *record;
    cJSON *transaction;
    const char *currency, *balance_type, *category;
    int64_t amount, fee, net, available_on;
    bool pending;
} Posting;

void posting_read(Posting *posting, const Record *record);
void posting_clear(Posting *posting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Posting, posting_clear)

/* Oldest first, with deleted ones. The array is the account's. */
const GPtrArray *transactions_of(Account *account);

/* The handlers of GET /v1/balance and GET /sim/books. */
bool show_balance(Call *call);
bool show_books(Call *call);
