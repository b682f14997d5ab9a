/* The count of Closeout's reads from Stripe, and the rate that all replicas share. */
#pragma once

#include "core/budget.h"
#include "store/db.h"

/* Stripe meters reads on connected accounts apart from the account's own. */
typedef struct {
    Spending own, connected;
} ReadCounts;

typedef struct {
    int64_t own, connected;
} PaymentCounts;

/* Both are of the last 30 days. */
bool reads_count(Db *db, ReadCounts *counts, Error *error);
bool reads_count_payments(Db *db, PaymentCounts *counts, Error *error);

/* Counts one read, and gives how long it must wait for its turn at `rate` a second, or -1. */
Millis reads_take_slot(Db *db, Purpose purpose, bool connected, int64_t rate, Error *error);

/* Takes back the count of a read that never reached Stripe. */
bool reads_give_back(Db *db, Purpose purpose, bool connected, Error *error);

/* After a 429: halves the rate for a while. */
bool reads_slow_down(Db *db, Error *error);
