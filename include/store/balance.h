/* Readings of Stripe's balance. Funds are those of core/funds.h, and the caller frees them. */
#pragma once

#include "core/period.h"
#include "store/db.h"

typedef struct {
    int64_t id;
    Millis taken_at;
    Millis as_of;       /* its funds are those just before this second; 0 if it failed */
    const char *error;  /* why it failed */
    const char *denied; /* the path that the key may not read, if that is why */
    /* Set when it is compared with the last sound reading. */
    Millis compared_from;
    int64_t position;
    bool sound;            /* it agreed, or a person accepted its difference */
    const char *relist_id; /* the import that looks again for the transactions that it lacks */
    bool relisting;
} BalanceReading;

typedef struct {
    const BalanceReading *latest; /* NULL if there is none */
    const BalanceReading *sound;  /* the last sound one before that, or NULL */
} BalanceReadings;

/* Begins a transaction, in which nobody else changes the account's readings. */
void balance_begin(Db *db, const char *account);

bool balance_readings(Db *db, const char *account, BalanceReadings *readings, Error *error);
GArray *balance_funds(Db *db, const BalanceReading *reading, Error *error);

/* A transaction of its own. `funds` is NULL if the reading failed. */
bool balance_add(Db *db, const char *account, const BalanceReading *reading, const GArray *funds,
                 Error *error);

/* Queues the statements that store what a comparison found. */
void balance_update(Db *db, const BalanceReading *reading, const GArray *funds);

/* The differences that people accepted in earlier readings, and that may lie in `period`. */
GArray *balance_accepted_differences(Db *db, const char *account, Period period, int64_t latest_id,
                                     Error *error);
