/* The disputes that were open at some time in the period. */
#include "base/json_write.h"
#include "close/sections.h"
#include "core/tally.h"

static void add(GPtrArray *money, int rank, const char *status, const Dispute *dispute)
{
    TallyKey key = {rank, {status, dispute->currency, dispute->fee_currency}};
    tally_add(money, key, 1, dispute->amount)->fee += dispute->fee;
}

static void put_dispute(GString *out, const Dispute *dispute, Period period)
{
    DisputeStanding standing = dispute_standing(dispute, period.to);
    json_begin_object(out, NULL);
    json_put_string(out, "id", dispute->id);
    json_put_string(out, "charge", dispute->charge_id);
    json_put_time(out, "created", dispute->created);
    json_put_time(out, "closed", standing == DISPUTE_OPEN ? 0 : dispute->closed_at);
    json_put_string(out, "status", dispute_standing_names[standing]);
    json_put_string(out, "reason", dispute->reason);
    json_put_time(out, "due_by", dispute->due_by);
    json_put_bool(out, "carried_forward", dispute->created < period.from);
    json_put_int(out, "amount", dispute->amount);
    json_put_string(out, "currency", dispute->currency);
    json_put_amount(out, "fee", dispute->fee_currency ? dispute->fee : NO_AMOUNT);
    json_put_string(out, "fee_currency", dispute->fee_currency);
    json_end_object(out);
}

bool sections_put_disputes(Draft *draft, Error *error)
{
    const GPtrArray *disputes = figures_disputes(draft->db, &draft->scope, error);
    if (!disputes)
        return false;
    Period period = draft->scope.period;
    g_autoptr(GPtrArray) money = tally_new();
    g_autoptr(GString) items = g_string_new("[");
    int64_t total = 0;
    EACH (const Dispute, dispute, disputes) {
        if (dispute_standing(dispute, period.from) != DISPUTE_OPEN)
            continue;
        DisputeStanding standing = dispute_standing(dispute, period.to);
        if (dispute->created >= period.from)
            add(money, -1, "opened", dispute);
        add(money, (int)standing, dispute_standing_names[standing], dispute);
        if (total++ < draft->scope.limit)
            put_dispute(items, dispute, period);
    }
    section_begin(draft->out, "disputes", total);
    json_put_tally(draft->out, "money", money, TALLY_MEMBERS("status", "currency", "fee_currency"));
    section_end(draft->out, items);
    return true;
}
