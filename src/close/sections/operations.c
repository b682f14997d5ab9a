/* The sections that count operations: the period's own, those that block, and earlier ones that
 * changed. */
#include "base/json_write.h"
#include "close/sections.h"
#include "core/tally.h"
#include "store/operation_figures.h"

/* The first three are results, in the order in which the tables give them. */
typedef enum {
    ENDING_SUCCEEDED,
    ENDING_PROCESSING,
    ENDING_FAILED,
    ENDING_UNRESOLVED,
    ENDING_COUNT,
} Ending;
static const char *const ending_names[] = {"succeeded", "processing", "failed", "unresolved"};

static Ending ending_of(const OperationGroup *group)
{
    static const char *const unresolved[] = {"pending", "unknown", "review"};
    if (name_index(unresolved, G_N_ELEMENTS(unresolved), group->state) >= 0)
        return ENDING_UNRESOLVED;
    int result = name_index(ending_names, ENDING_UNRESOLVED, group->result);
    return result < 0 ? ENDING_FAILED : (Ending)result;
}

static void put_by_state(GString *out, const GPtrArray *groups)
{
    g_autoptr(GPtrArray) tally = tally_new();
    EACH (const OperationGroup, group, groups)
        tally_add(tally, (TallyKey){(int)ending_of(group), {group->state, group->result}},
                  group->count, 0);
    json_begin_array(out, "by_state");
    EACH (const TallyRow, row, tally) {
        json_begin_object(out, NULL);
        json_put_string(out, "state", row->key.names[0]);
        json_put_string(out, "result", row->key.names[1]);
        json_put_int(out, "count", row->count);
        json_end_object(out);
    }
    json_end_array(out);
}

static void put_money(GString *out, const GPtrArray *groups)
{
    g_autoptr(GPtrArray) tally = tally_new();
    EACH (const OperationGroup, group, groups) {
        TallyKey key = {(int)ending_of(group),
                        {group->currency, group->type, group->state, group->result}};
        if (group->is_money)
            tally_add(tally, key, group->count, sum_parse(group->amount));
    }
    json_put_tally(out, "money", tally, TALLY_MEMBERS("currency", "type", "state", "result"));
}

static void put_over_time(GString *out, const GArray *bars, const GPtrArray *groups)
{
    json_begin_array(out, "over_time");
    for (guint bar = 0; bar < bars->len; bar++) {
        int64_t counts[ENDING_COUNT] = {0};
        EACH (const OperationGroup, group, groups) {
            if (group->bar == bar)
                counts[ending_of(group)] += group->count;
        }
        json_begin_object(out, NULL);
        json_put_time(out, "from", g_array_index(bars, Millis, bar));
        for (int ending = 0; ending < ENDING_COUNT; ending++)
            json_put_int(out, ending_names[ending], counts[ending]);
        json_end_object(out);
    }
    json_end_array(out);
}

bool sections_put_operations(Draft *draft, Error *error)
{
    const GPtrArray *groups = figures_operations(draft->db, &draft->scope, draft->bar_seconds,
                                                 draft->partly_captured, error);
    if (!groups)
        return false;
    int64_t total = 0;
    EACH (const OperationGroup, group, groups)
        total += group->count;
    section_begin(draft->out, "operations", total);
    put_by_state(draft->out, groups);
    put_money(draft->out, groups);
    put_over_time(draft->out, draft->bars, groups);
    json_end_object(draft->out);
    return true;
}

/* A section whose rows are all added up, and of which the first are listed. */
typedef struct {
    const Draft *draft;
    int64_t total, unpriced;
    GPtrArray *money;
    GString *items;
} Count;

static void count_open_item(const void *open_item, void *context)
{
    const OpenItem *item = open_item;
    Count *count = context;
    if (item->at_risk && item->priced)
        tally_add(count->money, (TallyKey){0, {item->currency, item->type}}, 1, item->amount);
    count->unpriced += item->at_risk && !item->priced;
    if (count->total++ >= count->draft->scope.limit)
        return;
    GString *out = count->items;
    json_begin_object(out, NULL);
    json_put_string(out, "operation", item->id);
    json_put_string(out, "reference", item->reference);
    json_put_string(out, "type", item->type);
    json_put_string(out, "state", item->state);
    json_put_time(out, "created", item->created);
    json_put_int(out, "age", MAX(count->draft->now / SECOND - item->created / SECOND, 0));
    json_put_bool(out, "carried_forward", item->created < count->draft->scope.period.from);
    json_put_amount(out, "amount", item->amount);
    json_put_string(out, "currency", item->currency);
    json_end_object(out);
}

bool sections_put_open_items(Draft *draft, Error *error)
{
    g_autoptr(GPtrArray) money = tally_new();
    g_autoptr(GString) items = g_string_new("[");
    Count count = {.draft = draft, .money = money, .items = items};
    if (!figures_each_open_item(draft->db, &draft->scope, count_open_item, &count, error))
        return false;
    section_begin(draft->out, "open_items", count.total);
    json_put_tally(draft->out, "at_risk", money, TALLY_MEMBERS("currency", "type"));
    json_put_int(draft->out, "unpriced", count.unpriced);
    section_end(draft->out, items);
    return true;
}

/* The change in what succeeded. An object with no operation was "reported" as money that moved. */
static int64_t effect_of(const Adjustment *adjustment)
{
    bool counted = same(adjustment->was, "succeeded") || same(adjustment->was, "reported");
    return adjustment->is_money
               ? adjustment->amount * (same(adjustment->now, "succeeded") - counted)
               : NO_AMOUNT;
}

static void count_adjustment(const void *item, void *context)
{
    const Adjustment *adjustment = item;
    Count *count = context;
    int64_t effect = effect_of(adjustment);
    if (effect != NO_AMOUNT && effect != 0)
        tally_add(count->money, (TallyKey){0, {adjustment->currency, adjustment->type}}, 1, effect);
    if (count->total++ >= count->draft->scope.limit)
        return;
    GString *out = count->items;
    json_begin_object(out, NULL);
    json_put_time(out, "at", adjustment->at);
    json_put_string(out, "operation", adjustment->operation_id);
    json_put_string(out, "reference", adjustment->reference);
    json_put_string(out, "type", adjustment->type);
    json_put_time(out, "created", adjustment->created);
    json_put_string(out, "was", adjustment->was);
    json_put_string(out, "now", adjustment->now);
    json_put_amount(out, "amount", effect);
    json_put_string(out, "currency", adjustment->currency);
    json_end_object(out);
}

bool sections_put_adjustments(Draft *draft, Error *error)
{
    g_autoptr(GPtrArray) money = tally_new();
    g_autoptr(GString) items = g_string_new("[");
    Count count = {.draft = draft, .money = money, .items = items};
    if (!figures_each_adjustment(draft->db, &draft->scope, count_adjustment, &count, error))
        return false;
    section_begin(draft->out, "adjustments", count.total);
    json_put_tally(draft->out, "money", money, TALLY_MEMBERS("currency", "type"));
    section_end(draft->out, items);
    return true;
}
