#include "sim/behaviour.h"
#include "sim/billing.h"
#include "sim/cards.h"
#include "sim/pages.h"

void add_line(Call *call, const cJSON *invoice, const cJSON *source)
{
    g_autoptr(cJSON) line = object_new(call, "line_item");
    tree_copy(line, invoice, "currency");
    tree_copy(line, source, "amount description metadata parent quantity");
    tree_set_string(line, "invoice", json_string(invoice, "id"));
    commit(call, line, NULL);
}

void total_lines(Call *call, cJSON *invoice)
{
    int64_t total = 0;
    GPtrArray *lines =
        store_list(call->account, resource_named("line_item"), json_string(invoice, "id"));
    EACH (const Record, record, lines) {
        g_autoptr(cJSON) line = record_load(record);
        total += record->deleted ? 0 : json_int(line, "amount", 0);
    }
    tree_set_int(invoice, "subtotal", total);
    tree_set_int(invoice, "total", total);
    tree_set_int(invoice, "amount_due", total);
    tree_set_int(invoice, "amount_remaining", total - json_int(invoice, "amount_paid", 0));
    embed_list(call, invoice, "lines", "line_item");
}

static void bill_pending_items(Call *call, const cJSON *invoice)
{
    GPtrArray *items = store_list(call->account, resource_named("invoiceitem"), NULL);
    EACH (const Record, record, items) {
        g_autoptr(cJSON) item = record_load(record);
        if (record->deleted || json_string(item, "invoice") ||
            !same(json_string(item, "customer"), json_string(invoice, "customer")))
            continue;
        tree_set_string(item, "invoice", json_string(invoice, "id"));
        add_line(call, invoice, item);
        commit(call, item, NULL);
    }
}

/* A revision starts as a copy of the original, under whatever the call itself says. */
static bool revise(Call *call, cJSON *revision, const char *id)
{
    g_autoptr(cJSON) original = store_load(call->account, "invoice", id);
    if (!original)
        return refuse_no_such(call, "invoice", id, "from_invoice[invoice]");
    if (!has_word("open uncollectible", json_string(original, "status")))
        return refuse(call, NULL, "from_invoice",
                      "Only an open or uncollectible invoice can be revised.");
    tree_copy(revision, original, "collection_method currency customer description metadata");
    params_apply(revision, call->params);
    GPtrArray *lines = store_list(call->account, resource_named("line_item"), id);
    EACH (const Record, record, lines) {
        g_autoptr(cJSON) line = record_load(record);
        if (!record->deleted)
            add_line(call, revision, line);
    }
    return true;
}

bool create_invoice(Call *call, cJSON *invoice)
{
    const cJSON *from = json_get(call->params, "from_invoice");
    if (from && !revise(call, invoice, json_string(from, "invoice")))
        return false;
    if (same(json_string(call->params, "pending_invoice_items_behavior"), "include"))
        bill_pending_items(call, invoice);
    if (json_string(call->params, "subscription"))
        tree_copy(tree_child(tree_child(invoice, "parent"), "subscription_details"), call->params,
                  "subscription");
    total_lines(call, invoice);
    commit_as(call, invoice, "created");
    return true;
}

bool create_invoice_item(Call *call, cJSON *item)
{
    const char *id = json_string(call->params, "invoice");
    g_autoptr(cJSON) invoice = store_load(call->account, "invoice", id);
    if (id && !invoice)
        return refuse_no_such(call, "invoice", id, "invoice");
    if (invoice && !same(json_string(invoice, "status"), "draft"))
        return refuse(call, "invoice_not_editable", "invoice", "Only a draft takes new items.");
    commit_as(call, item, "created");
    if (invoice) {
        add_line(call, invoice, item);
        total_lines(call, invoice);
        commit_as(call, invoice, "updated");
    }
    return true;
}

static void move_invoice(Call *call, cJSON *invoice, const char *status, const char *change)
{
    g_autofree char *stamp = g_strconcat(change, "_at", NULL);
    g_autofree char *event = g_strconcat("invoice.", change, NULL);
    tree_set_string(invoice, "status", status);
    tree_set_int(tree_child(invoice, "status_transitions"), stamp, call->now);
    commit(call, invoice, event);
}

bool finalize_invoice(Call *call, cJSON *invoice)
{
    move_invoice(call, invoice, "open", "finalized");
    g_autoptr(cJSON) original = store_load(
        call->account, "invoice", json_string(json_get(invoice, "from_invoice"), "invoice"));
    if (original) {
        tree_set_string(original, "latest_revision", json_string(invoice, "id"));
        move_invoice(call, original, "void", "voided");
    }
    return true;
}

static void mark_paid(Call *call, cJSON *invoice)
{
    tree_set_int(invoice, "amount_paid", json_int(invoice, "amount_due", 0));
    tree_set_int(invoice, "amount_remaining", 0);
    move_invoice(call, invoice, "paid", "paid");
}

cJSON *charge_for(Call *call, const cJSON *owner, int64_t amount, const char *method)
{
    cJSON *intent = object_new(call, "payment_intent");
    tree_copy(intent, owner, "currency customer");
    tree_set_int(intent, "amount", amount);
    tree_set_int(intent, "amount_received", 0);
    tree_set_string(intent, "payment_method", method ? method : "pm_card_visa");
    tree_set_string(intent, "status", "requires_confirmation");
    commit_as(call, intent, "created");
    attempt_payment(call, intent);
    return intent;
}

static cJSON *payment_new(Call *call, const cJSON *invoice, const cJSON *intent)
{
    cJSON *payment = object_new(call, "invoice_payment");
    tree_copy(payment, invoice, "currency");
    tree_set_string(payment, "status", "open");
    tree_set_string(payment, "amount_paid", NULL);
    tree_set_int(payment, "amount_requested", json_int(invoice, "amount_due", 0));
    tree_set_string(payment, "invoice", json_string(invoice, "id"));
    tree_set_string(tree_child(payment, "payment"), "payment_intent", json_string(intent, "id"));
    return payment;
}

/* Ends an attempt as its intent ended, and says whether the invoice is paid. */
static bool conclude(Call *call, cJSON *invoice, cJSON *payment, const cJSON *intent)
{
    if (intent && !same(json_string(intent, "status"), "succeeded")) {
        commit(call, invoice, "invoice.payment_failed");
        return false;
    }
    mark_paid(call, invoice);
    announce(call, "invoice.payment_succeeded", invoice);
    if (intent) {
        tree_copy(payment, invoice, "amount_paid status");
        commit(call, payment, "invoice_payment.paid");
    }
    return true;
}

bool collect(Call *call, cJSON *invoice, const char *method)
{
    int64_t due = json_int(invoice, "amount_due", 0);
    tree_set_bool(invoice, "attempted", true);
    if (due <= 0)
        return conclude(call, invoice, NULL, NULL);
    tree_set_int(invoice, "attempt_count", 1);
    g_autoptr(cJSON) intent = charge_for(call, invoice, due, method);
    g_autoptr(cJSON) payment = payment_new(call, invoice, intent);
    if (!same(json_string(intent, "status"), "processing"))
        return conclude(call, invoice, payment, intent);

    /* A bank debit ends days later, when either of the two must lead to the other. */
    Record *record = commit(call, payment, NULL);
    store_adopt(call->account, record, json_string(invoice, "id"));
    store_adopt(call->account, record, json_string(intent, "id"));
    commit_as(call, invoice, "updated");
    return true;
}

/* The newest payment by bank debit of an invoice or an intent, or NULL. The caller frees it. */
static cJSON *debit_of(const Call *call, const cJSON *owner)
{
    const GPtrArray *payments =
        store_list(call->account, resource_named("invoice_payment"), json_string(owner, "id"));
    return payments->len > 0 ? record_load(payments->pdata[payments->len - 1]) : NULL;
}

cJSON *invoice_payments(const Call *call, const cJSON *invoice)
{
    cJSON *list = cJSON_CreateObject();
    cJSON_AddStringToObject(list, "object", "list");
    cJSON *data = cJSON_AddArrayToObject(list, "data");
    cJSON *debit = debit_of(call, invoice);
    if (debit)
        cJSON_AddItemToArray(data, debit);
    return list;
}

/* The intent that the invoice waits for, or NULL. The caller frees it. */
static cJSON *awaited_intent(const Call *call, const cJSON *invoice)
{
    g_autoptr(cJSON) payment = debit_of(call, invoice);
    g_autoptr(cJSON) intent =
        store_load(call->account, "payment_intent",
                   json_string(json_get(payment, "payment"), "payment_intent"));
    return same(json_string(intent, "status"), "processing") ? g_steal_pointer(&intent) : NULL;
}

void follow_intent(Call *call, const cJSON *intent)
{
    g_autoptr(cJSON) payment = debit_of(call, intent);
    g_autoptr(cJSON) invoice =
        store_load(call->account, "invoice", json_string(payment, "invoice"));
    if (invoice)
        conclude(call, invoice, payment, intent);
}

bool settle_invoice(Call *call, cJSON *invoice)
{
    g_autoptr(cJSON) intent = awaited_intent(call, invoice);
    if (!intent)
        return refuse(call, NULL, NULL, "No payment of %s is processing.", call->id);
    settle_intent(call, intent);
    g_autoptr(cJSON) settled = store_load(call->account, "invoice", call->id);
    return reply_object(call, settled);
}

bool pay_invoice(Call *call, cJSON *invoice)
{
    g_autoptr(cJSON) awaited = awaited_intent(call, invoice);
    if (awaited)
        return refuse(call, NULL, NULL, "A payment of this invoice is already processing.");
    if (same(json_string(invoice, "status"), "draft"))
        finalize_invoice(call, invoice);
    if (param_is_true(call->params, "paid_out_of_band")) {
        mark_paid(call, invoice);
        return true;
    }
    const char *method = json_string(call->params, "payment_method");
    if (collect(call, invoice, method ? method : json_string(invoice, "default_payment_method")))
        return true;
    refuse_card(call, NULL);
    call->object = g_strdup(call->id);
    return false;
}
