#include "close/payouts.h"

#include "base/json_write.h"
#include "close/sections.h"
#include "core/tally.h"

enum {
    /* The listed payouts share this many lists' worth of lines. */
    LISTS_OF_LINES = 10
};

static GPtrArray *ids_of(const GPtrArray *payouts)
{
    GPtrArray *ids = g_ptr_array_new();
    EACH (const Payout, payout, payouts)
        g_ptr_array_add(ids, (char *)payout->id);
    return ids;
}

static void count_lines(const Payouts *payouts)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (Payout, payout, payouts->all)
        g_hash_table_insert(by_id, (char *)payout->id, payout);
    EACH (const PayoutPart, part, payouts->parts) {
        Payout *payout = g_hash_table_lookup(by_id, part->payout_id);
        payout->line_count += part->count;
        if (same(part->currency, payout->currency))
            payout->explained += part->gross - part->fee;
    }
}

bool payouts_read(Db *db, const ReportScope *scope, Checks *checks, Payouts *payouts, Error *error)
{
    payouts->all = figures_payouts(db, scope, checks_watched_ids(checks), error);
    g_autoptr(GPtrArray) ids = payouts->all ? ids_of(payouts->all) : NULL;
    payouts->parts = ids ? figures_payout_parts(db, scope, ids, error) : NULL;
    if (!payouts->parts)
        return false;
    count_lines(payouts);
    EACH (const Payout, payout, payouts->all)
        checks_see_payout(checks, payout);
    return true;
}

int64_t payouts_in_transit(const Payouts *payouts, const char *currency, Millis cut_off)
{
    int64_t amount = 0;
    EACH (const Payout, payout, payouts->all) {
        if (same(payout->currency, currency) && payout_in_transit(payout, cut_off))
            amount += payout->amount;
    }
    return amount;
}

static void put_amounts(GString *out, int64_t gross, int64_t fee, const char *currency)
{
    json_put_int(out, "amount", gross);
    json_put_int(out, "fee", fee);
    json_put_int(out, "net", gross - fee);
    json_put_string(out, "currency", currency);
}

static void put_parts(GString *out, const Payout *payout, const GPtrArray *parts)
{
    json_begin_array(out, "by_type");
    EACH (const PayoutPart, part, parts) {
        if (!same(part->payout_id, payout->id))
            continue;
        json_begin_object(out, NULL);
        json_put_string(out, "type", part->type);
        json_put_int(out, "count", part->count);
        put_amounts(out, part->gross, part->fee, part->currency);
        json_end_object(out);
    }
    json_end_array(out);
}

/* `lists` holds an open JSON array for each listed payout's id. */
static void add_line(const void *movement, void *lists)
{
    const Movement *line = movement;
    GString *items = g_hash_table_lookup(lists, line->payout_id);
    json_begin_object(items, NULL);
    json_put_string(items, "id", line->id);
    json_put_string(items, "type", line->type);
    json_put_string(items, "source", line->source_id);
    json_put_string(items, "operation", line->operation_id);
    json_put_string(items, "reference", line->reference);
    json_put_time(items, "created", line->created);
    put_amounts(items, line->gross, line->fee, line->currency);
    json_end_object(items);
}

static void put_payout(GString *out, const Draft *draft, const Payout *payout, GString *lines)
{
    TieOut tie_out = payout_tie_out(payout);
    bool compared = tie_out == TIE_OUT_TIED || tie_out == TIE_OUT_REMAINDER;
    json_begin_object(out, NULL);
    json_put_string(out, "id", payout->id);
    json_put_account(out, "account", draft->scope.account);
    json_put_time(out, "created", payout->created);
    json_put_string(out, "status", payout->status);
    json_put_string(out, "operation", payout->operation_id);
    json_put_bool(out, "carried_forward", payout->created < draft->scope.period.from);
    json_put_bool(out, "automatic", payout->automatic);
    json_put_time(out, "arrival_date", payout->arrival_date);
    json_put_bool(out, "in_transit", payout_in_transit(payout, draft->scope.period.to));
    json_put_string(out, "trace_id", payout->trace_id);
    json_put_string(out, "failure_code", payout->failure_code);
    json_put_string(out, "currency", payout->currency);
    json_put_int(out, "amount", payout->amount);
    json_put_int(out, "explained", payout->explained);
    json_put_amount(out, "remainder", compared ? payout->amount - payout->explained : NO_AMOUNT);
    json_put_string(out, "tie_out", tie_out_names[tie_out]);
    json_put_string(out, "label", payout_tie_out_label(payout));
    put_parts(out, payout, draft->payouts.parts);
    section_begin(out, "lines", payout->line_count);
    section_end(out, lines);
    json_end_object(out);
}

static bool is_settled(const Payout *payout)
{
    TieOut tie_out = payout_tie_out(payout);
    return (tie_out == TIE_OUT_TIED || tie_out == TIE_OUT_MANUAL) &&
           !same(payout->status, "failed");
}

/* When there are too many to list, those that need a look keep their places. */
static GPtrArray *choose_listed(const Draft *draft, int64_t *total)
{
    int64_t unsettled = 0;
    EACH (const Payout, payout, draft->payouts.all)
        unsettled += payout->concerns_period && !is_settled(payout);
    int64_t room[] = {[false] = draft->scope.limit, [true] = draft->scope.limit - unsettled};
    GPtrArray *listed = g_ptr_array_new();
    EACH (Payout, payout, draft->payouts.all) {
        *total += payout->concerns_period;
        if (payout->concerns_period && room[is_settled(payout)]-- > 0)
            g_ptr_array_add(listed, payout);
    }
    return listed;
}

static void put_money(GString *out, const Draft *draft)
{
    Period period = draft->scope.period;
    g_autoptr(GPtrArray) money = tally_new();
    EACH (const Payout, payout, draft->payouts.all) {
        bool counts = payout->created >= period.from && !payout_failed_before(payout, period.to);
        if (payout->concerns_period)
            tally_add(money, (TallyKey){0, {payout->currency}}, counts,
                      counts ? payout->amount : 0);
    }
    json_begin_array(out, "money");
    EACH (const TallyRow, row, money) {
        json_begin_object(out, NULL);
        json_put_string(out, "currency", row->key.names[0]);
        json_put_int(out, "count", row->count);
        json_put_sum(out, "amount", row->amount);
        json_put_int(out, "in_transit",
                     payouts_in_transit(&draft->payouts, row->key.names[0], period.to));
        json_end_object(out);
    }
    json_end_array(out);
}

static void free_text(void *text)
{
    g_string_free(text, true);
}

bool sections_put_payouts(Draft *draft, Error *error)
{
    int64_t total = 0;
    g_autoptr(GPtrArray) listed = choose_listed(draft, &total);
    g_autoptr(GPtrArray) ids = ids_of(listed);
    int64_t lines_each = LISTS_OF_LINES * draft->scope.limit / MAX(listed->len, 1);
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_text);
    EACH (char, id, ids)
        g_hash_table_insert(lines, id, g_string_new("["));
    if (!movements_each_of_payouts(draft->db, &draft->scope, ids, lines_each, add_line, lines,
                                   error))
        return false;
    g_autoptr(GString) items = g_string_new("[");
    EACH (const Payout, payout, listed) {
        put_payout(items, draft, payout, g_hash_table_lookup(lines, payout->id));
        g_hash_table_remove(lines, payout->id);
    }
    section_begin(draft->out, "payouts", total);
    put_money(draft->out, draft);
    section_end(draft->out, items);
    return true;
}
