#include "core/funds.h"

#include <stdlib.h>

GArray *funds_new(void)
{
    return g_array_new(false, true, sizeof(Fund));
}

void funds_append(GArray *funds, const char *balance_type, const char *currency, int64_t amount)
{
    Fund fund = {g_intern_string(balance_type), g_intern_string(currency), amount, 0};
    g_array_append_val(funds, fund);
}

static bool same_fund(const Fund *a, const Fund *b)
{
    return a->balance_type == b->balance_type && a->currency == b->currency;
}

const Fund *funds_find(const GArray *funds, const char *balance_type, const char *currency)
{
    for (guint i = 0; i < funds->len; i++) {
        const Fund *fund = fund_at(funds, i);
        if (same(fund->balance_type, balance_type) && same(fund->currency, currency))
            return fund;
    }
    return NULL;
}

static bool is_first_of_its_currency(const GArray *funds, const Fund *fund)
{
    return funds_find(funds, fund->balance_type, fund->currency) == fund;
}

bool funds_are_exact(const GArray *funds)
{
    for (guint i = 0; i < funds->len; i++) {
        if (!is_first_of_its_currency(funds, fund_at(funds, i)))
            return false;
    }
    return true;
}

bool funds_differ(const GArray *funds)
{
    for (guint i = 0; i < funds->len; i++) {
        if (fund_at(funds, i)->difference != 0)
            return true;
    }
    return false;
}

/* Gives `funds` a 0 in each currency of payments that only `others` has. The other balances get
 * none: Stripe does not show them all, so one that is missing is unknown. */
static void fill_in(GArray *funds, const GArray *others)
{
    for (guint i = 0; i < others->len; i++) {
        const Fund *other = fund_at(others, i);
        if (same(other->balance_type, PAYMENTS_BALANCE) &&
            !funds_find(funds, other->balance_type, other->currency))
            funds_append(funds, other->balance_type, other->currency, 0);
    }
}

void funds_shift(GArray *funds, const GArray *changes, int sign)
{
    fill_in(funds, changes);
    for (guint i = 0; i < funds->len; i++) {
        for (guint j = 0; j < changes->len; j++) {
            if (same_fund(fund_at(funds, i), fund_at(changes, j)))
                fund_at(funds, i)->amount += sign * fund_at(changes, j)->amount;
        }
    }
}

/* How far `fund` lies from the nearest amount of its currency in `others`. False if it has none. */
static bool distance_to(const Fund *fund, const GArray *others, int64_t *distance)
{
    bool found = false;
    for (guint i = 0; i < others->len; i++) {
        int64_t gap = fund->amount - fund_at(others, i)->amount;
        if (same_fund(fund, fund_at(others, i)) && (!found || llabs(gap) < llabs(*distance))) {
            *distance = gap;
            found = true;
        }
    }
    return found;
}

static void allow(GArray *possible, const Fund *fund)
{
    int64_t distance = 0;
    if (!distance_to(fund, possible, &distance) || distance != 0)
        g_array_append_vals(possible, fund, 1);
}

GArray *funds_before(const GArray *balance, const GArray *recent, guint included)
{
    g_autoptr(GArray) rolled = g_array_copy((GArray *)balance);
    fill_in(rolled, recent);
    GArray *possible = funds_new();
    for (guint i = 0; i < rolled->len; i++) {
        Fund *fund = fund_at(rolled, i);
        for (guint count = 0; count <= recent->len; count++) {
            if (count >= included)
                allow(possible, fund);
            if (count < recent->len && same_fund(fund, fund_at(recent, count)))
                fund->amount -= fund_at(recent, count)->amount;
        }
    }
    return possible;
}

/* The smallest of the differences in `fund`'s currency. */
static int64_t least_difference(const GArray *funds, const Fund *fund)
{
    int64_t least = fund->difference;
    for (guint i = 0; i < funds->len; i++) {
        const Fund *other = fund_at(funds, i);
        if (same_fund(fund, other) && llabs(other->difference) < llabs(least))
            least = other->difference;
    }
    return least;
}

bool funds_narrow(GArray *funds, const GArray *expected)
{
    g_autoptr(GArray) allowed = g_array_copy((GArray *)expected);
    fill_in(allowed, funds);
    fill_in(funds, allowed);
    g_autoptr(GArray) compared = g_array_copy(funds);
    for (guint i = 0; i < compared->len; i++) {
        Fund *fund = fund_at(compared, i);
        fund->difference = 0;
        distance_to(fund, allowed, &fund->difference);
    }

    g_array_set_size(funds, 0);
    for (guint i = 0; i < compared->len; i++) {
        Fund fund = *fund_at(compared, i);
        int64_t least = least_difference(compared, &fund);
        if (least == 0 && fund.difference != 0)
            continue;
        fund.difference = least;
        g_array_append_val(funds, fund);
    }
    return !funds_differ(funds);
}
