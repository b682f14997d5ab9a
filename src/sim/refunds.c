#include "sim/behaviour.h"
#include "sim/cards.h"

/* The charge that a refund names, itself or through its intent; NULL after refusing. */
static cJSON *charge_to_refund(Call *call, const cJSON *refund)
{
    const char *param = json_string(refund, "charge") ? "charge" : "payment_intent";
    const char *id = json_string(refund, param);
    g_autoptr(cJSON) named = store_load(call->account, param, id);
    if (!id) {
        refuse_missing(call, "payment_intent");
        return NULL;
    }
    if (!named) {
        refuse_no_such(call, param, id, param);
        return NULL;
    }
    g_autoptr(cJSON) charge = store_load(
        call->account, "charge", same(param, "charge") ? id : json_string(named, "latest_charge"));
    if (!json_is_true(charge, "captured"))
        refuse(call, NULL, param, "%s does not have a successful charge to refund.", id);
    else if (json_is_true(charge, "refunded"))
        refuse(call, "charge_already_refunded", NULL, "Charge %s has already been refunded.",
               json_string(charge, "id"));
    else
        return g_steal_pointer(&charge);
    return NULL;
}

static int64_t left_to_refund(const cJSON *charge)
{
    return json_int(charge, "amount_captured", 0) - json_int(charge, "amount_refunded", 0);
}

static void count_refund(Call *call, cJSON *charge, int64_t amount, const char *event)
{
    tree_add_to(charge, "amount_refunded", amount);
    tree_set_bool(charge, "refunded", left_to_refund(charge) == 0);
    commit(call, charge, event);
}

bool create_refund(Call *call, cJSON *refund)
{
    g_autoptr(cJSON) charge = charge_to_refund(call, refund);
    int64_t amount = charge ? amount_within(call, "amount", left_to_refund(charge)) : 0;
    if (!amount)
        return false;
    CardHabit habit = habit_of(call, json_string(charge, "payment_method"));
    if (habit == CARD_REFUNDS_SLOWLY || habit == CARD_REFUNDS_NEED_ACTION)
        tree_set_string(refund, "status",
                        habit == CARD_REFUNDS_SLOWLY ? "pending" : "requires_action");
    tree_set_int(refund, "amount", amount);
    tree_set_string(refund, "charge", json_string(charge, "id"));
    tree_copy(refund, charge, "currency payment_intent");
    book(call, refund, "balance_transaction", "refund", -amount);
    commit_as(call, refund, "created");
    count_refund(call, charge, amount, "charge.refunded");
    return true;
}

bool cancel_refund(Call *call, cJSON *refund)
{
    int64_t amount = json_int(refund, "amount", 0);
    book(call, refund, "failure_balance_transaction", "refund_failure", amount);
    commit_as(call, refund, "updated");
    g_autoptr(cJSON) charge = store_load(call->account, "charge", json_string(refund, "charge"));
    if (charge)
        count_refund(call, charge, -amount, "charge.updated");
    return true;
}
