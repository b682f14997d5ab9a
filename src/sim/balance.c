#include "sim/behaviour.h"
#include "sim/pages.h"

#include <inttypes.h>

/* 2.9%, rounded, and 30. */
static int64_t card_fee(int64_t amount)
{
    return (amount * 29 + 500) / 1000 + 30;
}

void book(Call *call, cJSON *source, const char *field, const char *type, int64_t amount)
{
    int64_t fee = same(type, "charge") ? card_fee(amount) : 0;
    g_autoptr(cJSON) transaction = object_new(call, "balance_transaction");
    tree_copy(transaction, source, "currency description");
    tree_set_string(transaction, "source", json_string(source, "id"));
    tree_set_string(transaction, "type", type);
    tree_set_string(transaction, "reporting_category", type);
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

/* Books money leaving the balance, under the object's own type, and commits the object. */
static bool send_out(Call *call, cJSON *object)
{
    int64_t amount = json_int(object, "amount", 0);
    if (amount <= 0)
        return refuse(call, "amount_too_small", "amount", "The amount must be at least 1.");
    book(call, object, "balance_transaction", call->resource->type, -amount);
    commit_as(call, object, "created");
    return true;
}

bool create_transfer(Call *call, cJSON *transfer)
{
    embed_list(call, transfer, "reversals", "transfer_reversal");
    return send_out(call, transfer);
}

/* Transfers are reversed, and application fees refunded, in the same way but for the words. */
bool create_reversal(Call *call, cJSON *reversal)
{
    static const struct Words {
        const char *total, *flag, *list, *event, *transaction;
        int sign;
    } of_transfer = {"amount_reversed",   "reversed",        "reversals",
                     "transfer.reversed", "transfer_refund", 1},
      of_fee = {"amount_refunded",        "refunded", "refunds", "application_fee.refunded",
                "application_fee_refund", -1};
    const struct Words *words = same(call->resource->parent, "fee") ? &of_fee : &of_transfer;

    g_autoptr(cJSON) owner = store_load(call->account, NULL, call->parent);
    int64_t left = json_int(owner, "amount", 0) - json_int(owner, words->total, 0);
    int64_t amount = amount_within(call, "amount", left);
    if (!amount)
        return false;
    tree_set_int(reversal, "amount", amount);
    tree_copy(reversal, owner, "currency");
    book(call, reversal, "balance_transaction", words->transaction, words->sign * amount);
    commit(call, reversal, NULL);

    tree_add_to(owner, words->total, amount);
    tree_set_bool(owner, words->flag, amount == left);
    embed_list(call, owner, words->list, call->resource->type);
    commit(call, owner, words->event);
    return true;
}

bool create_payout(Call *call, cJSON *payout)
{
    tree_set_int(payout, "arrival_date", call->now + 2 * DAY / SECOND);
    return send_out(call, payout);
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
