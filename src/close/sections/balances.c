/* The roll-forward of each balance, from its opening to its closing amount. */
#include "base/json_write.h"
#include "close/sections.h"
#include "core/category.h"
#include "core/tally.h"

/* One balance type in one currency. Amounts that are not known are NO_AMOUNT. */
typedef struct {
    const char *type, *currency;
    int64_t closing, difference;
} Balance;

typedef struct {
    int64_t activity, payouts;
} Flows;

static bool belongs_to(const MovementGroup *group, const Balance *balance)
{
    return same(group->balance_type, balance->type) && same(group->currency, balance->currency);
}

/* In one bar, or with a negative `bar` in all of them. */
static Flows flows_of(const Draft *draft, const Balance *balance, int64_t bar)
{
    Flows flows = {0};
    EACH (const MovementGroup, group, draft->groups) {
        if ((bar >= 0 && group->bar != bar) || !belongs_to(group, balance))
            continue;
        bool is_payout = category_named(group->category)->flow == FLOW_PAYOUT;
        *(is_payout ? &flows.payouts : &flows.activity) += group->gross - group->fee;
    }
    return flows;
}

static int64_t plus(int64_t amount, int64_t change)
{
    return amount == NO_AMOUNT ? NO_AMOUNT : amount + change;
}

static void put_categories(GString *out, const Draft *draft, const Balance *balance)
{
    g_autoptr(GPtrArray) tally = tally_new();
    EACH (const MovementGroup, group, draft->groups) {
        TallyKey key = {category_rank(category_named(group->category)), {group->category}};
        if (belongs_to(group, balance))
            tally_add(tally, key, group->count, group->gross)->fee += group->fee;
    }
    json_begin_array(out, "by_category");
    EACH (const TallyRow, row, tally) {
        const Category *category = category_named(row->key.names[0]);
        json_begin_object(out, NULL);
        json_put_string(out, "category", row->key.names[0]);
        json_put_string(out, "label", category->name ? category->label : row->key.names[0]);
        json_put_int(out, "count", row->count);
        json_put_sum(out, "gross", row->amount);
        json_put_sum(out, "fee", row->fee);
        json_put_sum(out, "net", row->amount - row->fee);
        json_end_object(out);
    }
    json_end_array(out);
}

static void put_over_time(GString *out, const Draft *draft, const Balance *balance, int64_t opening)
{
    int64_t amount = opening;
    json_begin_array(out, "over_time");
    for (guint bar = 0; bar < draft->bars->len; bar++) {
        Flows flows = flows_of(draft, balance, bar);
        amount = plus(amount, flows.activity + flows.payouts);
        json_begin_object(out, NULL);
        json_put_time(out, "from", g_array_index(draft->bars, Millis, bar));
        json_put_int(out, "activity", flows.activity);
        json_put_int(out, "payouts", flows.payouts);
        json_put_amount(out, "closing", amount);
        json_end_object(out);
    }
    json_end_array(out);
}

static void put_balance(GString *out, const Draft *draft, const Balance *balance)
{
    Flows flows = flows_of(draft, balance, -1);
    int64_t opening = plus(balance->closing, -flows.activity - flows.payouts);
    bool has_payouts = same(balance->type, PAYMENTS_BALANCE);
    json_begin_object(out, NULL);
    json_put_string(out, "currency", balance->currency);
    json_put_string(out, "balance_type", balance->type);
    json_put_amount(out, "opening", opening);
    json_put_int(out, "activity", flows.activity);
    json_put_int(out, "payouts", flows.payouts);
    json_put_amount(out, "closing", balance->closing);
    json_put_int(
        out, "in_transit",
        has_payouts ? payouts_in_transit(&draft->payouts, balance->currency, draft->scope.period.to)
                    : 0);
    json_put_amount(out, "difference", balance->difference);
    Proof proof = balance->closing == NO_AMOUNT ? (Proof){0} : draft->sources->proof;
    json_put_time(out, "checked_at", proof.checked_at);
    json_put_time(out, "compared_from", proof.compared_from);
    put_categories(out, draft, balance);
    put_over_time(out, draft, balance, opening);
    json_end_object(out);
}

/* The funds at the cut-off, each with every difference that may lie in the period. There are none
 * while the balance is not known. */
static GArray *closing_funds(const Draft *draft, Error *error)
{
    const Proof *proof = &draft->sources->proof;
    const ReportScope *scope = &draft->scope;
    if (!proof->funds || !funds_are_exact(proof->funds))
        return funds_new();
    g_autoptr(GArray) funds = g_array_copy(proof->funds);
    g_autoptr(GArray) accepted = balance_accepted_differences(
        draft->db, scope->account, scope->period, proof->reading_id, error);
    if (!accepted || !proof_roll(draft->db, scope->account, scope->position, proof->as_of,
                                 scope->period.to, funds, error))
        return NULL;
    for (guint i = 0; i < funds->len; i++) {
        Fund *fund = fund_at(funds, i);
        const Fund *earlier = funds_find(accepted, fund->balance_type, fund->currency);
        fund->difference += earlier ? earlier->difference : 0;
    }
    return g_steal_pointer(&funds);
}

/* Each balance that held money, moved, or had a payout on its way, by currency and then by type. */
static GPtrArray *list_balances(const Draft *draft, const GArray *closing)
{
    GPtrArray *balances = tally_new();
    EACH (const MovementGroup, group, draft->groups)
        tally_row(balances, (TallyKey){0, {group->currency, group->balance_type}});
    for (guint i = 0; i < closing->len; i++) {
        const Fund *fund = fund_at(closing, i);
        if (fund->amount != 0 || fund->difference != 0)
            tally_row(balances, (TallyKey){0, {fund->currency, fund->balance_type}});
    }
    EACH (const Payout, payout, draft->payouts.all) {
        if (payout_in_transit(payout, draft->scope.period.to))
            tally_row(balances, (TallyKey){0, {payout->currency, PAYMENTS_BALANCE}});
    }
    return balances;
}

static void put_section(const Draft *draft, const char *name, bool of_payments,
                        const GArray *closing)
{
    const GArray *proven = draft->sources->proof.funds;
    bool absent_is_zero = of_payments && proven && funds_are_exact(proven);
    g_autoptr(GPtrArray) balances = list_balances(draft, closing);
    g_autoptr(GString) items = g_string_new("[");
    int64_t total = 0;
    EACH (const TallyRow, row, balances) {
        Balance balance = {.currency = row->key.names[0], .type = row->key.names[1]};
        if (same(balance.type, PAYMENTS_BALANCE) != of_payments)
            continue;
        const Fund *fund = funds_find(closing, balance.type, balance.currency);
        int64_t otherwise = absent_is_zero ? 0 : NO_AMOUNT;
        balance.closing = fund ? fund->amount : otherwise;
        balance.difference = fund ? fund->difference : otherwise;
        put_balance(items, draft, &balance);
        total++;
    }
    section_begin(draft->out, name, total);
    section_end(draft->out, items);
}

bool sections_put_balances(Draft *draft, Error *error)
{
    g_autoptr(GArray) closing = closing_funds(draft, error);
    if (!closing)
        return false;
    put_section(draft, "balances", true, closing);
    put_section(draft, "other_balances", false, closing);

    int64_t items = 0;
    EACH (const MovementGroup, group, draft->groups)
        items += group->count;
    section_begin(draft->out, "items", items);
    json_end_object(draft->out);
    return true;
}
