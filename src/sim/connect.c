/* Money between a platform and its connected accounts, as each side sees it. */
#include "base/crypto.h"
#include "sim/behaviour.h"
#include "sim/pages.h"

/* The call, as if it were made on the transfer's destination; NULL if that is no account. */
static Call *at_destination(const Call *call, const cJSON *transfer)
{
    const char *destination = json_string(transfer, "destination");
    if (!destination || !g_str_has_prefix(destination, "acct_"))
        return NULL;
    Call *there = call_copy(call);
    there->account = sim_account(call->sim, call->account->id, destination);
    return there;
}

/* The seller's side of a transfer or a reversal. It has neither metadata nor an intent. */
static cJSON *counterpart_new(Call *there, const char *type, const char *prefix,
                              const cJSON *source)
{
    cJSON *copy = object_new(there, type);
    g_autofree char *id = random_token(prefix, 24);
    tree_set_string(copy, "id", id);
    tree_copy(copy, source, "amount currency");
    return copy;
}

static void send_transfer(Call *call, cJSON *transfer)
{
    int64_t amount = json_int(transfer, "amount", 0);
    g_autoptr(Call) there = at_destination(call, transfer);
    if (there) {
        g_autoptr(cJSON) payment = counterpart_new(there, "charge", "py_", transfer);
        tree_set_int(payment, "amount_captured", amount);
        tree_set_string(payment, "source_transfer", json_string(transfer, "id"));
        tree_set_string(payment, "payment_method_details", NULL);
        book(there, payment, "balance_transaction", "payment", amount);
        commit(there, payment, NULL);
        tree_set_string(transfer, "destination_payment", json_string(payment, "id"));
    }
    embed_list(call, transfer, "reversals", "transfer_reversal");
    book(call, transfer, "balance_transaction", "transfer", -amount);
    commit_as(call, transfer, "created");
}

bool create_transfer(Call *call, cJSON *transfer)
{
    send_transfer(call, transfer);
    return true;
}

void pass_to_destination(Call *call, cJSON *charge, int64_t amount)
{
    const cJSON *data = json_get(charge, "transfer_data");
    if (!json_string(data, "destination"))
        return;
    g_autoptr(cJSON) transfer = object_new(call, "transfer");
    tree_copy(transfer, charge, "currency transfer_group");
    tree_copy(transfer, data, "destination");
    tree_set_int(transfer, "amount", MIN(json_int(data, "amount", amount), amount));
    tree_set_string(transfer, "source_transaction", json_string(charge, "id"));
    send_transfer(call, transfer);
    tree_set_string(charge, "transfer", json_string(transfer, "id"));
}

static void refund_destination_payment(const Call *call, const cJSON *transfer, cJSON *reversal)
{
    g_autoptr(Call) there = at_destination(call, transfer);
    const char *id = json_string(transfer, "destination_payment");
    g_autoptr(cJSON) payment = there ? store_load(there->account, "charge", id) : NULL;
    if (!payment)
        return;
    int64_t amount = json_int(reversal, "amount", 0);
    g_autoptr(cJSON) refund = counterpart_new(there, "refund", "pyr_", reversal);
    tree_set_string(refund, "charge", id);
    tree_set_string(refund, "source_transfer_reversal", json_string(reversal, "id"));
    book(there, refund, "balance_transaction", "payment_refund", -amount);
    commit(there, refund, NULL);
    tree_set_string(reversal, "destination_payment_refund", json_string(refund, "id"));

    tree_add_to(payment, "amount_refunded", amount);
    tree_set_bool(payment, "refunded",
                  json_int(payment, "amount_refunded", 0) == json_int(payment, "amount", 0));
    commit(there, payment, NULL);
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
    refund_destination_payment(call, owner, reversal);
    commit(call, reversal, NULL);

    tree_add_to(owner, words->total, amount);
    tree_set_bool(owner, words->flag, amount == left);
    embed_list(call, owner, words->list, call->resource->type);
    commit(call, owner, words->event);
    return true;
}
