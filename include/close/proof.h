/* Proves an account's transactions against Stripe's balance: the last sound reading, plus the
 * transactions since, must give the latest reading. Otherwise it raises `balance_difference`. */
#pragma once

#include "config/config.h"
#include "core/funds.h"
#include "store/balance.h"

typedef struct {
    GArray *funds; /* just before `as_of`, with their differences; NULL if nothing was proven */
    int64_t reading_id;
    Millis as_of, checked_at;
    Millis compared_from; /* the time of the earlier reading, or 0 for an account's first */
    bool relisting;       /* the list is being read again, in case that explains a difference */
} Proof;

/* Compares the reading `reading_id`, if it is still the latest. The transactions must have been
 * read without a gap from the last sound reading up to it. The caller frees `proof->funds`. */
bool proof_make(const Config *config, Db *db, const char *account, int64_t reading_id, Proof *proof,
                Error *error);

/* Compares the latest reading again if it differed, since a transaction may have turned up. */
bool proof_review(const Config *config, Db *db, const char *account, Error *error);

/* Changes `funds`, which are those just before `from`, to those just before `to`, which may be
 * earlier. It counts the movements up to `position`. */
bool proof_roll(Db *db, const char *account, int64_t position, Millis from, Millis to,
                GArray *funds, Error *error);
