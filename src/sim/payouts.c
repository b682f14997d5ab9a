/* Money between the balance and a bank: payouts, top-ups and Treasury's payments. */
#include "base/crypto.h"
#include "sim/balance.h"
#include "sim/behaviour.h"
#include "sim/booking.h"
#include "sim/calendar.h"

enum {
    TRANSIT_SECONDS = 2 * DAY_SECONDS,
    RECONCILIATION_SECONDS = 60 * 60
};

void book_payout(Call *call, cJSON *payout)
{
    book(call, payout, (Booking){"payout", .amount = -json_int(payout, "amount", 0)});
}

bool create_payout(Call *call, cJSON *payout)
{
    tree_set_int(payout, "arrival_date", call->now + TRANSIT_SECONDS);
    book_payout(call, payout);
    commit_as(call, payout, "created");
    return true;
}

bool cancel_payout(Call *call, cJSON *payout)
{
    book_failure(call, payout, "payout_cancel");
    commit(call, payout, "payout.canceled");
    return true;
}

bool deliver_payout(Call *call, cJSON *payout)
{
    g_autofree char *trace = random_token("", 15);
    tree_set_string(tree_child(payout, "trace_id"), "status", "supported");
    tree_set_string(tree_child(payout, "trace_id"), "value", trace);
    commit(call, payout, "payout.paid");
    return true;
}

bool fail_payout(Call *call, cJSON *payout)
{
    tree_set_string(payout, "failure_code", "account_closed");
    tree_set_string(payout, "failure_message", "The bank account has been closed.");
    book_failure(call, payout, "payout_failure");
    commit(call, payout, "payout.failed");
    return true;
}

bool reconcile_payout(Call *call, cJSON *payout)
{
    if (!same(json_string(payout, "reconciliation_status"), "in_progress"))
        return refuse(call, NULL, NULL, "%s awaits no reconciliation.", call->id);
    tree_set_string(payout, "reconciliation_status", "completed");
    commit(call, payout, "payout.reconciliation_completed");
    return true;
}

bool reverse_payout(Call *call, cJSON *with_new_metadata G_GNUC_UNUSED)
{
    g_autoptr(cJSON) original = store_load(call->account, "payout", call->id);
    if (json_string(original, "reversed_by"))
        return refuse(call, NULL, NULL, "Payout %s has already been reversed.", call->id);
    g_autoptr(cJSON) reversal = object_new(call, "payout");
    params_apply(reversal, call->params);
    tree_copy(reversal, original, "currency destination");
    tree_set_int(reversal, "amount", -json_int(original, "amount", 0));
    tree_set_string(reversal, "original_payout", call->id);
    book_payout(call, reversal);
    commit_as(call, reversal, "created");

    tree_set_string(original, "reversed_by", json_string(reversal, "id"));
    commit_as(call, original, "updated");
    return reply_object(call, reversal);
}

void list_under_payout(Call *call, Record *transaction, const cJSON *payout)
{
    transaction->paid_out = true;
    store_adopt(call->account, transaction, json_string(payout, "id"));
}

/* The funds of one currency that are ready to be paid out. */
typedef struct {
    int64_t sum;
    GPtrArray *transactions;
} Batch;

static void batch_free(Batch *batch)
{
    g_ptr_array_unref(batch->transactions);
    g_free(batch);
}

static int by_currency(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

/* Funds that add up to nothing, or to a debt, wait for a later payout. */
static gboolean pay_out_batch(void *currency, void *ready, void *context)
{
    Call *call = context;
    const Batch *batch = ready;
    int64_t amount = batch->sum - sim_setting(call->sim, "payout_shortfall");
    if (amount <= 0)
        return false;
    tree_set_int(call->sim->settings, "payout_shortfall", 0);

    g_autoptr(cJSON) payout = object_new(call, "payout");
    tree_set_int(payout, "amount", amount);
    tree_set_string(payout, "currency", currency);
    tree_set_bool(payout, "automatic", true);
    tree_set_string(payout, "description", "STRIPE PAYOUT");
    tree_set_string(payout, "status", "in_transit");
    tree_set_string(payout, "reconciliation_status", "in_progress");
    create_payout(call, payout);
    for (guint i = 0; i < batch->transactions->len; i++)
        list_under_payout(call, batch->transactions->pdata[i], payout);
    list_under_payout(call, store_find(call->account, json_string(payout, "balance_transaction")),
                      payout);

    const char *id = json_string(payout, "id");
    calendar_add_step(call, call->now + RECONCILIATION_SECONDS, id, "reconcile");
    calendar_add_step(call, call->now + TRANSIT_SECONDS, id,
                      json_is_true(call->params, "fails") ? "fail" : "succeed");
    return false;
}

bool pay_out_available_funds(Call *call)
{
    g_autoptr(GTree) batches =
        g_tree_new_full(by_currency, NULL, g_free, (GDestroyNotify)batch_free);
    const GPtrArray *records = transactions_of(call->account);
    guint count = list_position(records, call->now, 0);
    g_auto(Posting) posting = {0};
    for (guint i = 0; i < count; i++) {
        Record *record = records->pdata[i];
        if (record->deleted || record->paid_out)
            continue;
        posting_read(&posting, record);
        if (posting.available_on > call->now || !same(posting.balance_type, "payments"))
            continue;
        Batch *batch = g_tree_lookup(batches, posting.currency);
        if (!batch) {
            batch = g_new0(Batch, 1);
            batch->transactions = g_ptr_array_new();
            g_tree_insert(batches, g_strdup(posting.currency), batch);
        }
        batch->sum += posting.net;
        g_ptr_array_add(batch->transactions, record);
    }
    g_tree_foreach(batches, pay_out_batch, call);
    return true;
}

static bool run_nightly_payouts(Call *call)
{
    call->sim->payouts_planned = false;
    if (!json_is_true(call->sim->settings, "automatic_payouts"))
        return true;
    GHashTableIter accounts;
    g_hash_table_iter_init(&accounts, call->sim->accounts);
    for (void *account; g_hash_table_iter_next(&accounts, NULL, &account);) {
        call->account = account;
        pay_out_available_funds(call);
    }
    plan_nightly_payouts(call);
    return true;
}

void plan_nightly_payouts(const Call *call)
{
    if (call->sim->payouts_planned || !json_is_true(call->sim->settings, "automatic_payouts"))
        return;
    call->sim->payouts_planned = true;
    calendar_add(call, start_of_utc_day(call->now) + DAY_SECONDS, run_nightly_payouts, NULL);
}

bool fund_topup(Call *call, cJSON *topup)
{
    book(call, topup, (Booking){"topup", .amount = json_int(topup, "amount", 0)});
    commit(call, topup, "topup.succeeded");
    return true;
}

bool reverse_topup(Call *call, cJSON *topup)
{
    cJSON_Delete(transaction_new(
        call, topup, (Booking){"topup_reversal", .amount = -json_int(topup, "amount", 0)}));
    commit(call, topup, "topup.reversed");
    return true;
}

/* Treasury has a balance of its own, so nothing is booked. */
bool end_outbound_payment(Call *call, cJSON *payment)
{
    g_autofree char *event = g_strconcat("treasury.outbound_payment.", call->action->to, NULL);
    tree_set_bool(payment, "cancelable", false);
    commit(call, payment, event);
    return true;
}
