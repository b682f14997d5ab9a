/* Stripe's balance, as a GArray of Fund.
 *
 * GET /v1/balance does not say which transactions it includes. When payments land during a reading,
 * the balance at a given second can therefore have several possible amounts, each a Fund of its
 * own. Further readings narrow them down to one. */
#pragma once

#include "base/bytes.h"

/* The balance that payments and payouts move. Stripe leaves a currency out of it while that
 * is 0. */
#define PAYMENTS_BALANCE "payments"

typedef struct {
    const char *balance_type, *currency; /* interned */
    int64_t amount;
    int64_t difference; /* set by funds_narrow */
} Fund;

static inline Fund *fund_at(const GArray *funds, guint index)
{
    return &g_array_index(funds, Fund, index);
}

GArray *funds_new(void);
void funds_append(GArray *funds, const char *balance_type, const char *currency, int64_t amount);

/* The first possible amount, or NULL if there is none. */
const Fund *funds_find(const GArray *funds, const char *balance_type, const char *currency);

/* Whether each currency has just one possible amount. */
bool funds_are_exact(const GArray *funds);
bool funds_differ(const GArray *funds);

/* Adds each of `changes`, times `sign`, to every possible amount of its currency. */
void funds_shift(GArray *funds, const GArray *changes, int sign);

/* What `balance` may have been before the transactions `recent`, which are oldest first. It is
 * known to include the first `included` of them, and may include any number more, in
 * their order. */
GArray *funds_before(const GArray *balance, const GArray *recent, guint included);

/* Keeps the amounts that `expected` also allows. A currency with no such amount keeps them all, and
 * gets the smallest difference between the two. False if any currency differs. */
bool funds_narrow(GArray *funds, const GArray *expected);
