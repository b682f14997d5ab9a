/* Amounts as people write them. Stripe counts in each currency's minor unit. */
#pragma once

#include <stdint.h>

/* How many digits of an amount in `currency` (in either case, or NULL) come after the point. */
int money_decimals(const char *currency);

/* Such as "-1234.50", with no symbol and no grouping. The caller frees it. */
char *money_format(int64_t amount, const char *currency);

/* The same for a whole number that is spelled out, since a sum can outgrow any integer type. */
char *money_format_digits(const char *amount, const char *currency);
