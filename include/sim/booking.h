/* Making balance transactions: their categories, fees, currency and dates. */
#pragma once

#include "sim/call.h"

typedef struct {
    const char *type;
    const char *category;    /* NULL for the usual one of the type */
    const char *description; /* NULL for the source's */
    int64_t amount;          /* in the source's currency, as is `application_fee` */
    int64_t application_fee;
    bool settles_later; /* the funds are pending for the setting `settlement_days` */
} Booking;

/* The reporting category of a type that has only one. An unknown type is its own category. */
const char *category_of(const char *type);

/* Commits the balance transaction of `source`, and gives the caller a copy. */
cJSON *transaction_new(Call *call, const cJSON *source, Booking booking);

/* The same for a transaction that gives back what `original` moved, at the original's exchange
 * rate and without its fee. The booking's amount is used only when `original` is NULL. */
cJSON *opposite_transaction_new(Call *call, const cJSON *source, const cJSON *original,
                                Booking booking);

/* Books the source's `balance_transaction`. The caller commits the source. */
void book(Call *call, cJSON *source, Booking booking);

/* Books the source's `failure_balance_transaction`, which returns its amount to the balance. */
void book_failure(Call *call, cJSON *source, const char *type);

/* Gives a staged transaction the category, dates and fee details that `given` leaves out. */
void complete_staged_transaction(cJSON *transaction, const cJSON *given);

/* Books a fee that belongs to no payment, such as Billing's, and the tax on it. Gives the caller
 * the fee's transaction. */
cJSON *stand_alone_fee_new(Call *call, const char *currency, int64_t amount,
                           const char *description);
