/* Money between a platform and its connected accounts, as each side sees it. */
#include "base/crypto.h"
#include "sim/behaviour.h"
#include "sim/booking.h"
#include "sim/pages.h"

static Call *call_on(const Call *call, Account *account)
{
    Call *there = call_copy(call);
    there->account = account;
    return there;
}

/* The call, as if it were made on a connected account; NULL if `seller` names none. */
static Call *at_seller(const Call *call, const char *seller)
{
    if (!seller || !g_str_has_prefix(seller, "acct_"))
        return NULL;
    return call_on(call, sim_account(call->sim, call->account->id, seller));
}

/* Gives the platform its fee on a seller's charge, once, and returns the amount. */
static int64_t collect_application_fee(const Call *call, cJSON *charge, int64_t most)
{
    int64_t amount = MIN(json_int(charge, "application_fee_amount", 0), most);
    if (amount <= 0 || !call->account->platform || json_string(charge, "application_fee"))
        return 0;
    g_autoptr(Call) platform = call_on(call, call->account->platform);
    g_autoptr(cJSON) fee = object_new(platform, "application_fee");
    tree_set_int(fee, "amount", amount);
    tree_copy(fee, charge, "currency");
    tree_set_string(fee, "account", call->account->id);
    tree_set_string(fee, "charge", json_string(charge, "id"));
    g_autoptr(cJSON) transfer =
        store_load(platform->account, "transfer", json_string(charge, "source_transfer"));
    tree_set_string(fee, "originating_transaction", json_string(transfer, "source_transaction"));
    embed_list(platform, fee, "refunds", "fee_refund");
    book(platform, fee, (Booking){"application_fee", .amount = amount, .settles_later = true});
    commit_as(platform, fee, "created");
    tree_set_string(charge, "application_fee", json_string(fee, "id"));
    return amount;
}

void book_charge(Call *call, cJSON *charge, const char *type, int64_t amount)
{
    int64_t fee = collect_application_fee(call, charge, amount);
    book(call, charge,
         (Booking){type, .amount = amount, .application_fee = fee, .settles_later = true});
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

/* `charge` is the destination charge that the transfer passes on, or NULL. */
static void send_transfer(Call *call, cJSON *transfer, cJSON *charge)
{
    int64_t amount = json_int(transfer, "amount", 0);
    embed_list(call, transfer, "reversals", "transfer_reversal");
    book(call, transfer, (Booking){"transfer", .amount = -amount, .settles_later = charge != NULL});
    commit(call, transfer, NULL);
    g_autoptr(Call) there = at_seller(call, json_string(transfer, "destination"));
    if (there) {
        g_autoptr(cJSON) payment = counterpart_new(there, "charge", "py_", transfer);
        tree_set_int(payment, "amount_captured", amount);
        tree_set_string(payment, "source_transfer", json_string(transfer, "id"));
        tree_set_string(payment, "payment_method_details", NULL);
        tree_copy(payment, charge, "application_fee application_fee_amount");
        book_charge(there, payment, "payment", amount);
        commit(there, payment, NULL);
        tree_set_string(transfer, "destination_payment", json_string(payment, "id"));
        if (charge)
            tree_copy(charge, payment, "application_fee");
    }
    commit_as(call, transfer, "created");
}

bool create_transfer(Call *call, cJSON *transfer)
{
    send_transfer(call, transfer, NULL);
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
    send_transfer(call, transfer, charge);
    tree_set_string(charge, "transfer", json_string(transfer, "id"));
}

static void refund_destination_payment(const Call *call, const cJSON *transfer, cJSON *reversal)
{
    g_autoptr(Call) there = at_seller(call, json_string(transfer, "destination"));
    const char *id = json_string(transfer, "destination_payment");
    g_autoptr(cJSON) payment = there ? store_load(there->account, "charge", id) : NULL;
    if (!payment)
        return;
    int64_t amount = json_int(reversal, "amount", 0);
    g_autoptr(cJSON) refund = counterpart_new(there, "refund", "pyr_", reversal);
    tree_set_string(refund, "charge", id);
    tree_set_string(refund, "source_transfer_reversal", json_string(reversal, "id"));
    book(there, refund, (Booking){"payment_refund", .amount = -amount});
    commit(there, refund, NULL);
    tree_set_string(reversal, "destination_payment_refund", json_string(refund, "id"));

    tree_add_to(payment, "amount_refunded", amount);
    tree_set_bool(payment, "refunded",
                  json_int(payment, "amount_refunded", 0) == json_int(payment, "amount", 0));
    commit(there, payment, NULL);
}

static void return_fee_to_seller(const Call *call, const cJSON *fee, cJSON *refund)
{
    g_autoptr(Call) there = at_seller(call, json_string(fee, "account"));
    Booking booking = {"adjustment", "platform_earning_refund", "Application fee refund",
                       .amount = json_int(refund, "amount", 0)};
    if (there)
        cJSON_Delete(transaction_new(there, refund, booking));
}

/* Transfers are reversed, and application fees refunded, in the same way but for the words. */
typedef struct {
    const char *type, *owner, *total, *flag, *list, *event, *transaction;
    int sign;
    void (*tell_seller)(const Call *call, const cJSON *owner, cJSON *reversal);
} ReversalKind;

static const ReversalKind OF_TRANSFER = {
    "transfer_reversal", "transfer",  "amount_reversed",
    "reversed",          "reversals", "transfer.reversed",
    "transfer_refund",   1,           refund_destination_payment};
static const ReversalKind OF_FEE = {"fee_refund",
                                    "fee",
                                    "amount_refunded",
                                    "refunded",
                                    "refunds",
                                    "application_fee.refunded",
                                    "application_fee_refund",
                                    -1,
                                    return_fee_to_seller};

static int64_t left_to_reverse(const ReversalKind *kind, const cJSON *owner)
{
    return json_int(owner, "amount", 0) - json_int(owner, kind->total, 0);
}

static void reverse(Call *call, const ReversalKind *kind, cJSON *owner, cJSON *reversal,
                    int64_t amount)
{
    tree_set_int(reversal, "amount", amount);
    tree_set_string(reversal, kind->owner, json_string(owner, "id"));
    tree_copy(reversal, owner, "currency");
    book(call, reversal, (Booking){kind->transaction, .amount = kind->sign * amount});
    kind->tell_seller(call, owner, reversal);
    commit(call, reversal, NULL);

    tree_add_to(owner, kind->total, amount);
    tree_set_bool(owner, kind->flag, left_to_reverse(kind, owner) == 0);
    embed_list(call, owner, kind->list, kind->type);
    commit(call, owner, kind->event);
}

bool create_reversal(Call *call, cJSON *reversal)
{
    const ReversalKind *kind = same(call->resource->type, OF_FEE.type) ? &OF_FEE : &OF_TRANSFER;
    g_autoptr(cJSON) owner = store_load(call->account, NULL, call->parent);
    int64_t amount = amount_within(call, "amount", left_to_reverse(kind, owner));
    if (amount)
        reverse(call, kind, owner, reversal, amount);
    return amount > 0;
}

/* Reverses that share of the transfer or fee `id`, and names the reversal in the refund. */
static void reverse_share(Call *call, const ReversalKind *kind, const char *id, double share,
                          cJSON *refund)
{
    g_autoptr(cJSON) owner = store_load(call->account, NULL, id);
    int64_t amount = MIN((int64_t)(share * (double)json_int(owner, "amount", 0) + 0.5),
                         left_to_reverse(kind, owner));
    if (amount <= 0)
        return;
    g_autoptr(cJSON) reversal = object_new(call, kind->type);
    if (kind == &OF_TRANSFER) {
        tree_set_string(reversal, "source_refund", json_string(refund, "id"));
        tree_set_string(refund, "transfer_reversal", json_string(reversal, "id"));
    }
    reverse(call, kind, owner, reversal, amount);
}

void share_refund(Call *call, const cJSON *charge, cJSON *refund)
{
    double share = (double)json_int(refund, "amount", 0) /
                   (double)MAX(json_int(charge, "amount_captured", 0), 1);
    if (param_is_true(call->params, "reverse_transfer"))
        reverse_share(call, &OF_TRANSFER, json_string(charge, "transfer"), share, refund);
    if (param_is_true(call->params, "refund_application_fee")) {
        Account *account = call->account;
        g_autoptr(Call) platform = call_on(call, account->platform ? account->platform : account);
        reverse_share(platform, &OF_FEE, json_string(charge, "application_fee"), share, refund);
    }
}
