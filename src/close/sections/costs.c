/* Everything that Stripe and a platform charged. A fee is taken either out of a transaction, as
 * with a payment, or as a transaction of its own, as with Billing and Radar. */
#include "base/json_write.h"
#include "close/sections.h"
#include "core/category.h"
#include "core/tally.h"

/* A row's `amount` is its fees, and its `fee` is the tax on them. */
static void add_cost(GPtrArray *costs, CostKind kind, int64_t count, int64_t fees, int64_t tax)
{
    if (count > 0)
        tally_add(costs, (TallyKey){.rank = (int)kind}, count, fees)->fee += tax;
}

static void add_group(GPtrArray *costs, const MovementGroup *group)
{
    const Category *category = category_named(group->category);
    bool is_fee = category->flow == FLOW_FEE, is_tax = category->flow == FLOW_TAX;
    add_cost(costs, category->cost, is_fee || is_tax ? group->count : group->with_fee,
             group->fee - group->fee_tax - group->fee_application - (is_fee ? group->gross : 0),
             group->fee_tax - (is_tax ? group->gross : 0));
    add_cost(costs, COST_APPLICATION_FEES, group->with_application_fee, group->fee_application, 0);
}

static void put_sums(GString *out, Sum fees, Sum tax)
{
    json_put_sum(out, "fees", fees);
    json_put_sum(out, "tax", tax);
    json_put_sum(out, "amount", fees + tax);
}

static void put_currency(GString *out, const char *currency, const GPtrArray *costs)
{
    Sum fees = 0, tax = 0;
    json_begin_object(out, NULL);
    json_put_string(out, "currency", currency);
    json_begin_array(out, "by_kind");
    EACH (const TallyRow, row, costs) {
        json_begin_object(out, NULL);
        json_put_string(out, "kind", cost_kind_names[row->key.rank]);
        json_put_string(out, "label", cost_kind_labels[row->key.rank]);
        json_put_int(out, "count", row->count);
        put_sums(out, row->amount, row->fee);
        json_end_object(out);
        fees += row->amount;
        tax += row->fee;
    }
    put_sums(json_end_array(out), fees, tax);
    json_end_object(out);
}

bool sections_put_costs(Draft *draft, Error *error G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) currencies = tally_new();
    EACH (const MovementGroup, group, draft->groups)
        tally_row(currencies, (TallyKey){0, {group->currency}});

    g_autoptr(GString) items = g_string_new("[");
    int64_t total = 0;
    EACH (const TallyRow, currency, currencies) {
        g_autoptr(GPtrArray) costs = tally_new();
        EACH (const MovementGroup, group, draft->groups) {
            if (same(group->currency, currency->key.names[0]))
                add_group(costs, group);
        }
        if (costs->len > 0)
            put_currency(items, currency->key.names[0], costs);
        total += costs->len > 0;
    }
    section_begin(draft->out, "costs", total);
    section_end(draft->out, items);
    return true;
}
