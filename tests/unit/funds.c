#include "core/funds.h"

#include "support/scratch.h"

#define USD(...) usd((int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static GArray *usd(const int64_t *amounts, size_t count)
{
    GArray *funds = funds_new();
    for (size_t i = 0; i < count; i++)
        funds_append(funds, PAYMENTS_BALANCE, "usd", amounts[i]);
    return funds;
}

Example(funds, a_second_round_settles_which_payments_a_reading_included)
{
    /* The account held 1000. The first reading saw one payment of three, and the second
     * saw four. */
    g_autoptr(GArray) first_balance = USD(1070);
    g_autoptr(GArray) second_balance = USD(1215);
    g_autoptr(GArray) first_list = USD(70, 20, 100);
    g_autoptr(GArray) second_list = USD(70, 20, 100, 25, 9);
    g_autoptr(GArray) first = funds_before(first_balance, first_list, 0);
    g_autoptr(GArray) second = funds_before(second_balance, second_list, first_list->len);
    cr_assert_not(funds_are_exact(first) || funds_are_exact(second));
    cr_assert(funds_narrow(second, first));
    cr_assert(funds_are_exact(second));
    cr_assert_eq(fund_at(second, 0)->amount, 1000);
}

Example(funds, a_reading_that_allows_no_expected_amount_differs_by_the_nearest)
{
    g_autoptr(GArray) reading = USD(1700, 1900);
    g_autoptr(GArray) expected = USD(1000);
    cr_assert_not(funds_narrow(reading, expected));
    cr_assert_eq(reading->len, 2);
    cr_assert_eq(fund_at(reading, 1)->difference, 700);
}

Example(funds, a_missing_currency_is_zero_but_a_missing_balance_type_is_unknown)
{
    g_autoptr(GArray) reading = funds_new();
    g_autoptr(GArray) expected = funds_new();
    funds_append(expected, "issuing", "usd", 900);
    cr_assert(funds_narrow(reading, expected));
    funds_append(expected, PAYMENTS_BALANCE, "eur", 40);
    cr_assert_not(funds_narrow(reading, expected));
    cr_assert_eq(funds_find(reading, PAYMENTS_BALANCE, "eur")->difference, -40);
}
