/* Random months, cut into random periods and reported in random order. Every figure is held
 * against the simulator's own books. CLOSEOUT_TEST_SEED=N tries other months. */
#include "support/books.h"

#define SELLER "acct_seller"

enum {
    MONTH_DAYS = 30,
    MOST_PERIODS = 9
};

static GRand *dice_for(guint32 month)
{
    const char *given = g_getenv("CLOSEOUT_TEST_SEED");
    guint32 seeds[] = {given ? (guint32)g_ascii_strtoull(given, NULL, 10) : 0, month};
    return keep(g_rand_new_with_seed_array(seeds, 2), (GDestroyNotify)g_rand_free);
}

static void change_terms(World *world, GRand *dice)
{
    given(world->sim, "/sim/settings",
          "{'settlement_days': %d, 'fee_tax_percent': %d,"
          " 'exchange_rates': {'gbp': 1.%d, 'jpy': %s}}",
          g_rand_int_range(dice, 0, 5), g_rand_boolean(dice) ? 19 : 0,
          g_rand_int_range(dice, 2000, 3500), g_rand_boolean(dice) ? "0.6431" : "null");
}

static void trade(World *world, GRand *dice, int64_t from, int64_t to)
{
    change_terms(world, dice);
    given(world->sim, "/sim/trade",
          "{'seed': %d, 'from': %" PRId64 ", 'to': %" PRId64 ", 'per_day': %d, 'refunds': 0.15,"
          " 'disputes': 0.04, 'failed_payouts': 0.05, 'sellers': ['" SELLER "'],"
          " 'currencies': ['usd', 'eur', 'gbp', 'jpy']}",
          g_rand_int_range(dice, 0, INT32_MAX), from, to, g_rand_int_range(dice, 4, 16));
}

/* A cut falls at midnight, when payouts are made, or on the very second of a transaction, or
 * anywhere. */
static int64_t random_cut(World *world, GRand *dice, const Period *month)
{
    int64_t cut = month->from + g_rand_int_range(dice, 1, (gint32)(month->to - month->from));
    int kind = g_rand_int_range(dice, 0, 3);
    if (kind == 0)
        return cut - cut % DAY_SECONDS;
    if (kind == 1)
        return cut;
    const Endpoint *stripe = month->account
                                 ? with_header(world->stripe, "Stripe-Account", month->account)
                                 : world->stripe;
    const Reply *before = get(stripe, "/v1/balance_transactions?limit=1&created[lt]=%" PRId64, cut);
    return MAX(number_at(before, "data.0.created"), month->from);
}

static int by_time(const void *a, const void *b)
{
    int64_t left = *(const int64_t *)a;
    int64_t right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

/* Gives the number of periods, which are in order of time. */
static int cut_up(World *world, GRand *dice, const Period *month, Period *periods)
{
    int64_t cuts[MOST_PERIODS + 1] = {month->from, month->to};
    int cut_count = g_rand_int_range(dice, 6, MOST_PERIODS + 2);
    for (int i = 2; i < cut_count; i++)
        cuts[i] = random_cut(world, dice, month);
    qsort(cuts, (size_t)cut_count, sizeof *cuts, by_time);
    int count = 0;
    for (int i = 1; i < cut_count; i++) {
        if (cuts[i] > cuts[i - 1])
            periods[count++] = (Period){month->account, cuts[i - 1], .to = cuts[i]};
    }
    return count;
}

static void expect_parts_to_add_up(World *world, const Period *month, const Period *periods,
                                   int count)
{
    for (const char *const *currency = TRADED_CURRENCIES; *currency; currency++) {
        const cJSON *whole = row_in(month->report, "balances.data", *currency);
        int64_t balance = figure(whole, "opening");
        for (const Period *period = periods; period < periods + count; period++) {
            const cJSON *part = row_in(period->report, "balances.data", *currency);
            expect_figure(period, "The opening", figure(part, "opening"), balance);
            balance += figure(part, "activity") + figure(part, "payouts");
            expect_figure(period, "The closing", figure(part, "closing"), balance);
        }
        expect_figure(month, "The closing", figure(whole, "closing"), balance);
    }
    g_autoptr(GString) items = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(items, items_of(world, periods[i].report));
    cr_assert(same(items->str, items_of(world, month->report)),
              "The items of the periods are not those of the month");
}

/* `untracked` also lists the holds that are still open, until they are captured or released. */
static const char *untracked_money(const Reply *report)
{
    const char *rows = "";
    for (int i = 0; i < number_at(report, "untracked.money.#"); i++) {
        if (!same(at(report, text("untracked.money.%d.status", i)), "uncaptured"))
            rows = text("%s%s", rows, at(report, text("untracked.money.%d", i)));
    }
    return rows;
}

static void expect_the_same_again(World *world, const Period *period)
{
    Period again = *period;
    again.report = report_on(world, period);
    expect_true_figures(world, &again);
    for (const char *const *path = LIST("costs", "disputes.money", "fees.money"); *path; path++)
        cr_assert_str_eq(at(again.report, *path), at(period->report, *path));
    cr_assert_str_eq(untracked_money(again.report), untracked_money(period->report));
    cr_assert(same(items_of(world, again.report), items_of(world, period->report)),
              "The items from %" PRId64 " to %" PRId64 " have changed", period->from, period->to);
}

static void close_a_random_month(World *world, guint32 number, const char *account)
{
    GRand *dice = dice_for(number);
    Period month = {account, days_ago(world, MONTH_DAYS + 2), .to = days_ago(world, 2)};
    trade(world, dice, days_ago(world, MONTH_DAYS + 12), world_now(world));
    replica_start(world->replica);

    Period periods[MOST_PERIODS];
    int count = cut_up(world, dice, &month, periods);
    for (int left = count; left > 0;) {
        Period *period = &periods[g_rand_int_range(dice, 0, count)];
        if (period->report)
            continue;
        period->report = report_on(world, period);
        expect_true_figures(world, period);
        left--;
    }
    month.report = report_on(world, &month);
    expect_true_figures(world, &month);
    cr_assert_gt(number_at(month.report, "items.total"), MONTH_DAYS);
    expect_parts_to_add_up(world, &month, periods, count);

    /* Trade goes on at other rates, disputes end, and the balance is read anew. */
    trade(world, dice, world_now(world) + 60, days_ago(world, -4));
    for (int day = 0; day < 4; day++)
        next_day(world);
    await_deliveries(world);
    for (int i = count - 1; i >= 0; i--)
        expect_the_same_again(world, &periods[i]);
    expect_sql(world->database, "",
               "SELECT string_agg(message, ' ') FROM closeout.findings"
               " WHERE kind NOT IN ('payout_failed', 'webhook_silence')");
}

/* The trade comes first, since Stripe never adds sales to days that have already been read. */
#define MONTH_OPTIONS .settings = {AMPLE_READS, WITH_IMPORTS}, .stopped = true

Scenario(close_months, a_month_adds_up_however_it_is_cut, MONTH_OPTIONS)
{
    close_a_random_month(world, 1, NULL);
}

Scenario(close_months, so_does_another, MONTH_OPTIONS)
{
    close_a_random_month(world, 2, NULL);
}

Scenario(close_months, so_does_a_sellers, MONTH_OPTIONS)
{
    close_a_random_month(world, 3, SELLER);
}
