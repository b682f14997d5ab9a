#include "sim/behaviour.h"

#include <inttypes.h>

/* 2.9%, rounded, and 30. */
static int64_t card_fee(int64_t amount)
{
    return (amount * 29 + 500) / 1000 + 30;
}

static const char *category_of(const char *type)
{
    if (same(type, "payment"))
        return "charge";
    return same(type, "payment_refund") ? "refund" : type;
}

void book(Call *call, cJSON *source, const char *field, const char *type, int64_t amount)
{
    int64_t fee = same(type, "charge") ? card_fee(amount) : 0;
    g_autoptr(cJSON) transaction = object_new(call, "balance_transaction");
    tree_copy(transaction, source, "currency description");
    tree_set_string(transaction, "source", json_string(source, "id"));
    tree_set_string(transaction, "type", type);
    tree_set_string(transaction, "reporting_category", category_of(type));
    tree_set_int(transaction, "available_on", call->now);
    tree_set_int(transaction, "amount", amount);
    tree_set_int(transaction, "fee", fee);
    tree_set_int(transaction, "net", amount - fee);
    if (fee) {
        cJSON *detail = cJSON_CreateObject();
        tree_set_int(detail, "amount", fee);
        tree_copy(detail, source, "currency");
        tree_set_string(detail, "type", "stripe_fee");
        cJSON_AddItemToArray(tree_set(transaction, "fee_details", cJSON_CreateArray()), detail);
    }
    commit(call, transaction, NULL);
    tree_set_string(source, field, json_string(transaction, "id"));
}

int64_t amount_within(Call *call, const char *param, int64_t left)
{
    int64_t amount = param_int(call->params, param, left);
    if (amount > 0 && amount <= left)
        return amount;
    refuse(call, amount > left ? "amount_too_large" : "amount_too_small", param,
           "The amount (%" PRId64 ") must be positive and no greater than what remains (%" PRId64
           ").",
           amount, left);
    return 0;
}

bool create_payout(Call *call, cJSON *payout)
{
    tree_set_int(payout, "arrival_date", call->now + 2 * DAY / SECOND);
    book(call, payout, "balance_transaction", "payout", -json_int(payout, "amount", 0));
    commit_as(call, payout, "created");
    return true;
}

bool cancel_payout(Call *call, cJSON *payout)
{
    book(call, payout, "failure_balance_transaction", "payout_cancel",
         json_int(payout, "amount", 0));
    commit(call, payout, "payout.canceled");
    return true;
}

bool reverse_payout(Call *call, cJSON *with_new_metadata G_GNUC_UNUSED)
{
    g_autoptr(cJSON) original = store_load(call->account, "payout", call->id);
    if (json_string(original, "reversed_by"))
        return refuse(call, NULL, NULL, "Payout %s has already been reversed.", call->id);
    int64_t amount = json_int(original, "amount", 0);
    g_autoptr(cJSON) reversal = object_new(call, "payout");
    params_apply(reversal, call->params);
    tree_copy(reversal, original, "currency destination");
    tree_set_int(reversal, "amount", -amount);
    tree_set_string(reversal, "original_payout", call->id);
    book(call, reversal, "balance_transaction", "payout", amount);
    commit_as(call, reversal, "created");

    tree_set_string(original, "reversed_by", json_string(reversal, "id"));
    commit_as(call, original, "updated");
    return reply_object(call, reversal);
}

/* Treasury has a balance of its own, so nothing is booked. */
bool end_outbound_payment(Call *call, cJSON *payment)
{
    g_autofree char *event = g_strconcat("treasury.outbound_payment.", call->action->to, NULL);
    tree_set_bool(payment, "cancelable", false);
    commit(call, payment, event);
    return true;
}
