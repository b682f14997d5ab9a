/* The simulator's balance, and all that moves it. */
#include "simulator.h"

#include <inttypes.h>

#define TRANSACTIONS "/v1/balance_transactions"
#define CARD "&confirm=true&payment_method=pm_card_visa"

enum {
    DAY_SECONDS = 86400
};

/* Gives the charge. */
static const char *pay(const char *fields, const char *headers)
{
    cr_assert_eq(post("/v1/payment_intents", text("%s" CARD, fields), headers), 200);
    return at("latest_charge");
}

static int64_t number_at(const char *path)
{
    return g_ascii_strtoll(at(path), NULL, 10);
}

/* Moves the clock to a minute after the next midnight, and gives that midnight. */
static int64_t pass_midnight(void)
{
    fetch("/sim/clock", "now");
    int64_t now = number_at("now");
    int64_t midnight = now - now % DAY_SECONDS + DAY_SECONDS;
    control("clock", text("{'advance': %" PRId64 "}", midnight + 60 - now));
    return midnight;
}

/* `expected` is the type, category, currency, amount, fee and net of one of the newest. */
static void expect_transaction(const char *headers, int index, const char *expected)
{
    get(TRANSACTIONS, headers);
    const char *found = at(text("data.%d.type", index));
    const char *fields[] = {"reporting_category", "currency", "amount", "fee", "net"};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        found = text("%s %s", found, at(text("data.%d.%s", index, fields[i])));
    cr_assert_str_eq(found, expected);
}

Contract(the_balance_counts_made_seeded_staged_and_changed_transactions)
{
    EXPECT_AT("/v1/balance", "available", json("[{'currency':'usd','amount':0}]"));
    pay("amount=10000&currency=usd", NULL);
    control("seed", "{'type': 'balance_transaction', 'count': 1000,"
                    " 'fields': {'amount': 100, 'fee': 3, 'currency': 'eur'}}");
    control(text("objects/%s", at("first")), "{'fields': {'status': 'pending'}}");
    EXPECT("available_on", at("created"));
    EXPECT("fee_details.0.amount", "3");
    control("objects", "{'type': 'balance_transaction', 'fields': {'type': 'stripe_fee',"
                       " 'amount': -80}}");
    EXPECT("reporting_category", "fee");
    control("objects", "{'type': 'balance_transaction', 'fields': {'balance_type': 'issuing'}}");
    EXPECT_AT("/v1/balance", "available",
              json("[{'currency':'eur','amount':96903},{'currency':'usd','amount':9600}]"));
    EXPECT("pending", json("[{'currency':'eur','amount':97},{'currency':'usd','amount':0}]"));
    EXPECT("issuing", json("{'available':[{'currency':'usd','amount':1000}]}"));
    get("/v1/balance", SELLER);
    EXPECT("available.0.amount", "0");

    control("keys", "{'key': 'rk_test_narrow', 'denied': ['/v1/balance']}");
    cr_assert_eq(get("/v1/balance", "Authorization: Bearer rk_test_narrow"), 403);
    cr_assert(strstr(at("error.message"), "rak_balance_read"));
}

Contract(a_withheld_transaction_is_in_the_balance_and_not_in_the_list)
{
    control("objects", "{'type': 'balance_transaction', 'withheld': true}");
    const char *id = at("id");
    EXPECT_AT(TRANSACTIONS, "data", "[]");
    EXPECT_AT("/v1/balance", "available.0.amount", "1000");
    control(text("objects/%s", id), "{'withheld': false}");
    EXPECT_AT(TRANSACTIONS, "data.0.id", id);
}

Contract(one_list_can_lag_while_the_transactions_do_not)
{
    control("settings", "{'list_lag': 3600, 'lagging_lists': '/v1/charges'}");
    const char *charge = pay("amount=1000&currency=usd", NULL);
    EXPECT_AT("/v1/charges", "data", "[]");
    EXPECT_AT(TRANSACTIONS, "data.0.source", charge);
}

Contract(a_foreign_payment_settles_in_dollars_with_tax_on_its_fees)
{
    control("settings", "{'exchange_rates': {'jpy': 0.65}, 'fee_tax_percent': 20}");
    const char *charge = pay("amount=20000&currency=jpy", NULL);
    expect_transaction(NULL, 0, "charge charge usd 13000 644 12356");
    EXPECT("data.0.exchange_rate", "0.65");
    EXPECT("data.0.fee_details.0.amount", "407");
    EXPECT("data.0.fee_details.1.amount", "130");
    EXPECT("data.0.fee_details.2.amount", "107");
    EXPECT("data.0.fee_details.2.type", "tax");

    control("settings", "{'exchange_rates': {'jpy': 0.7}}");
    const char *refund = make("/v1/refunds", text("charge=%s", charge));
    control("settings", "{'exchange_rates': {'jpy': null}}");
    step(refund, "fail");
    expect_transaction(NULL, 1, "refund refund usd -14000 0 -14000");
    expect_transaction(NULL, 0, "refund_failure refund_failure usd 14000 0 14000");

    control("fees", "{'amount': 500, 'description': 'Radar'}");
    expect_transaction(NULL, 1, "stripe_fee fee usd -500 0 -500");
    expect_transaction(NULL, 0, "tax_fee tax usd -100 0 -100");
    cr_assert_eq(post("/sim/settings", "{'exchange_rates': {'eur': 'high'}}", NULL), 400);
}

Contract(a_won_dispute_returns_its_amount_and_not_its_fee)
{
    const char *charge = pay("amount=10000&currency=usd", NULL);
    control(text("objects/%s/dispute", charge), "{'amount': 4000}");
    const char *dispute = at("id");
    expect_transaction(NULL, 0, "adjustment dispute usd -4000 1500 -5500");
    EXPECT_AT(text("/v1/charges/%s", charge), "amount", "10000");
    EXPECT("disputed", "true");
    cr_assert_eq(post(text("/sim/objects/%s/dispute", charge), "", NULL), 400);
    step(dispute, "win");
    EXPECT("balance_transactions.1.source", dispute);
    expect_transaction(NULL, 0, "adjustment dispute_reversal usd 4000 0 4000");

    step(pay("amount=1000&currency=usd", NULL), "dispute");
    step(at("id"), "lose");
    EXPECT("status", "lost");
    EXPECT_AT("/v1/balance", "available.0.amount", text("%d", 9680 - 1500 + 941 - 2500));
}

Contract(a_destination_charge_leaves_the_platform_its_fee)
{
    const char *charge = pay("amount=10000&currency=usd&application_fee_amount=1000"
                             "&transfer_data[destination]=acct_seller",
                             NULL);
    expect_transaction(NULL, 2, "charge charge usd 10000 320 9680");
    expect_transaction(NULL, 1, "transfer transfer usd -10000 0 -10000");
    expect_transaction(NULL, 0, "application_fee platform_earning usd 1000 0 1000");
    expect_transaction(SELLER, 0, "payment charge usd 10000 1000 9000");
    EXPECT_AT("/v1/application_fees", "data.0.originating_transaction", charge);

    make("/v1/refunds",
         text("charge=%s&amount=5000&reverse_transfer=true&refund_application_fee=true", charge));
    expect_transaction(NULL, 1, "transfer_refund transfer_reversal usd 5000 0 5000");
    expect_transaction(NULL, 0, "application_fee_refund platform_earning_refund usd -500 0 -500");
    get("/v1/balance", SELLER);
    EXPECT("available.0.amount", "4500");
}

Contract(a_direct_charge_is_the_sellers_but_for_the_application_fee)
{
    pay("amount=10000&currency=usd&application_fee_amount=1000", SELLER);
    expect_transaction(SELLER, 0, "charge charge usd 10000 1320 8680");
    EXPECT("data.0.fee_details.1.type", "application_fee");
    EXPECT_AT("/v1/balance", "available.0.amount", "1000");
    EXPECT_AT("/v1/application_fees", "data.0.account", "acct_seller");
}

Contract(payouts_and_topups_can_come_back)
{
    const char *topup = make("/v1/topups", "amount=900&currency=usd");
    step(topup, "succeed");
    step(topup, "reverse");
    make(text("/v1/payouts/%s/cancel", make("/v1/payouts", "amount=200&currency=usd")), "");
    const char *payout = make("/v1/payouts", "amount=300&currency=usd");
    step(payout, "succeed");
    step(payout, "fail");
    expect_transaction(NULL, 5, "topup topup usd 900 0 900");
    expect_transaction(NULL, 4, "topup_reversal topup_reversal usd -900 0 -900");
    expect_transaction(NULL, 2, "payout_cancel payout_reversal usd 200 0 200");
    expect_transaction(NULL, 1, "payout payout usd -300 0 -300");
    expect_transaction(NULL, 0, "payout_failure payout_reversal usd 300 0 300");
}

Contract(funds_settle_and_are_paid_out_as_the_clock_moves)
{
    int64_t first_day = pass_midnight();
    control("settings", "{'automatic_payouts': true, 'settlement_days': 2}");
    pay("amount=10000&currency=usd", NULL);
    pass_midnight();
    EXPECT_AT("/v1/balance", "pending.0.amount", "9680");
    EXPECT_AT("/v1/payouts", "data", "[]");

    control("settings", "{'payout_shortfall': 500}");
    int64_t made = pass_midnight();
    EXPECT_AT("/v1/balance", "pending.0.amount", "0");
    EXPECT("available.0.amount", "500");
    const char *id = fetch("/v1/payouts", "data.0.id");
    EXPECT("data.0.amount", "9180");
    EXPECT("data.0.status", "in_transit");
    cr_assert_eq(number_at("data.0.arrival_date"), made + INT64_C(2) * DAY_SECONDS);
    cr_assert_eq(get(text(TRANSACTIONS "?payout=%s", id), NULL), 400);

    pass_midnight();
    EXPECT_AT(text(TRANSACTIONS "?payout=%s", id), "data.0.net", "-9180");
    EXPECT("data.1.net", "9680");
    EXPECT_AT(text("/sim/books?from=%" PRId64, first_day + 3600), "data.0.opening", "9680");
    EXPECT("data.0.activity", "0");
    EXPECT("data.0.payouts", "-9180");
    EXPECT("data.0.closing", "500");
    EXPECT("data.0.in_transit", "9180");

    pass_midnight();
    EXPECT_AT("/v1/events", "data.0.type", "payout.paid");
    EXPECT("data.0.data.object.trace_id.status", "supported");
    EXPECT_AT("/v1/payouts", "data.1", "");
    EXPECT_AT("/sim/books", "data.0.in_transit", "0");
}

static const char *books_of_trade(const char *account, int seed, int64_t to)
{
    control("trade", text("{'account': '%s', 'seed': %d, 'to': %" PRId64 ", 'disputes': 0.05}",
                          account, seed, to));
    return fetch(text("/sim/books?account=%s&to=%" PRId64, account, to), "data");
}

Contract(a_seed_gives_the_same_month_of_trade_again)
{
    control("settings", "{'exchange_rates': {'gbp': 1.27}, 'settlement_days': 2}");
    int64_t to = pass_midnight();
    const char *books = books_of_trade("acct_a", 1, to);
    EXPECT("data.0.currency", "eur");
    EXPECT("data.1.currency", "usd");
    EXPECT("data.2", "");
    const char *categories[] = {"charge", "dispute", "dispute_reversal", "fee", "payout", "refund"};
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++)
        EXPECT(text("data.1.by_category.%zu.category", i), categories[i]);
    cr_assert_str_eq(books_of_trade("acct_b", 1, to), books);
    cr_assert_str_neq(books_of_trade("acct_c", 2, to), books);
    EXPECT_AT("/sim/objects?type=event&account=acct_a", "total", "0");
    cr_assert_eq(post("/sim/trade", "{'per_day': 1000000}", NULL), 400);
}
