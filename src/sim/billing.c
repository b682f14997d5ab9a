#include "sim/behaviour.h"
#include "sim/cards.h"
#include "sim/pages.h"

enum {
    DAY_SECONDS = 24 * 60 * 60,
    PERIOD_SECONDS = 30 * DAY_SECONDS,
    MOST_UNITS = 1000000,
    LARGEST_UNIT_AMOUNT = 99999999
};

/* The price that an item's parameters name or describe. An unknown id gets the usual price. */
static cJSON *price_of(Call *call, const cJSON *item)
{
    const char *id = json_string(item, "price");
    cJSON *price = store_load(call->account, "price", id);
    if (price)
        return price;
    price = object_new(call, "price");
    params_apply(price, json_get(item, "price_data"));
    if (id)
        tree_set_string(price, "id", id);
    return price;
}

static int64_t cost_of(const cJSON *item)
{
    int64_t unit_amount = json_int(json_get(item, "price"), "unit_amount", 0);
    return CLAMP(unit_amount, 0, LARGEST_UNIT_AMOUNT) * json_int(item, "quantity", 1);
}

/* A subscription's or a session's item, from its parameters. The owner takes its currency. */
static cJSON *item_new(Call *call, const char *type, cJSON *owner, const cJSON *params)
{
    cJSON *item = object_new(call, type);
    tree_set_int(item, "quantity", CLAMP(param_int(params, "quantity", 1), 0, MOST_UNITS));
    tree_copy(owner, tree_set(item, "price", price_of(call, params)), "currency");
    return item;
}

static void add_line(Call *call, const cJSON *invoice, const cJSON *source)
{
    g_autoptr(cJSON) line = object_new(call, "line_item");
    tree_copy(line, invoice, "currency");
    tree_copy(line, source, "amount description metadata quantity");
    tree_set_string(line, "invoice", json_string(invoice, "id"));
    commit(call, line, NULL);
}

static void total_lines(Call *call, cJSON *invoice)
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

bool create_invoice(Call *call, cJSON *invoice)
{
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
    return true;
}

static void mark_paid(Call *call, cJSON *invoice)
{
    tree_set_int(invoice, "amount_paid", json_int(invoice, "amount_due", 0));
    tree_set_int(invoice, "amount_remaining", 0);
    move_invoice(call, invoice, "paid", "paid");
}

static void link_payment(Call *call, const cJSON *invoice, const cJSON *intent)
{
    g_autoptr(cJSON) payment = object_new(call, "invoice_payment");
    tree_copy(payment, invoice, "amount_paid currency");
    tree_set_int(payment, "amount_requested", json_int(invoice, "amount_due", 0));
    tree_set_string(payment, "invoice", json_string(invoice, "id"));
    tree_set_string(tree_child(payment, "payment"), "payment_intent", json_string(intent, "id"));
    commit(call, payment, "invoice_payment.paid");
}

/* The intent that tried to pay what is due. */
static cJSON *charge_invoice(Call *call, cJSON *invoice, const char *method)
{
    cJSON *intent = object_new(call, "payment_intent");
    tree_copy(intent, invoice, "currency customer");
    tree_set_int(intent, "amount", json_int(invoice, "amount_due", 0));
    tree_set_int(intent, "amount_received", 0);
    tree_set_string(intent, "payment_method", method ? method : "pm_card_visa");
    tree_set_string(intent, "status", "requires_confirmation");
    commit_as(call, intent, "created");
    attempt_payment(call, intent);
    tree_set_int(invoice, "attempt_count", 1);
    return intent;
}

/* Tries to collect an open invoice, and says whether it is now paid. */
static bool collect(Call *call, cJSON *invoice, const char *method)
{
    tree_set_bool(invoice, "attempted", true);
    g_autoptr(cJSON) intent =
        json_int(invoice, "amount_due", 0) > 0 ? charge_invoice(call, invoice, method) : NULL;
    if (intent && !same(json_string(intent, "status"), "succeeded")) {
        commit(call, invoice, "invoice.payment_failed");
        return false;
    }
    mark_paid(call, invoice);
    announce(call, "invoice.payment_succeeded", invoice);
    if (intent)
        link_payment(call, invoice, intent);
    return true;
}

bool pay_invoice(Call *call, cJSON *invoice)
{
    if (same(json_string(invoice, "status"), "draft"))
        finalize_invoice(call, invoice);
    if (param_is_true(call->params, "paid_out_of_band")) {
        mark_paid(call, invoice);
        return true;
    }
    const char *method = json_string(call->params, "payment_method");
    if (collect(call, invoice, method ? method : json_string(invoice, "default_payment_method")))
        return true;
    refuse_card(call, NULL, NULL);
    call->object = g_strdup(call->id);
    return false;
}

/* Returns what the item costs each period. */
static int64_t add_subscription_item(Call *call, cJSON *subscription, const cJSON *params)
{
    g_autoptr(cJSON) item = item_new(call, "subscription_item", subscription, params);
    tree_set_string(item, "subscription", json_string(subscription, "id"));
    tree_set_int(item, "current_period_start", call->now);
    tree_set_int(item, "current_period_end", call->now + PERIOD_SECONDS);
    commit(call, item, NULL);
    return cost_of(item);
}

static cJSON *first_invoice(Call *call, cJSON *subscription, bool on_trial)
{
    cJSON *invoice = object_new(call, "invoice");
    const cJSON *params;
    cJSON_ArrayForEach (params, json_get(call->params, "items")) {
        int64_t cost = add_subscription_item(call, subscription, params);
        g_autoptr(cJSON) line = cJSON_CreateObject();
        tree_set_int(line, "amount", on_trial ? 0 : cost);
        tree_copy(line, subscription, "metadata");
        tree_copy(invoice, subscription, "currency");
        add_line(call, invoice, line);
    }
    tree_copy(invoice, subscription, "customer default_payment_method");
    tree_set_string(invoice, "billing_reason", "subscription_create");
    cJSON *parent = tree_child(invoice, "parent");
    cJSON *details = tree_child(parent, "subscription_details");
    tree_set_string(parent, "type", "subscription_details");
    tree_set_string(details, "subscription", json_string(subscription, "id"));
    tree_copy(details, subscription, "metadata");
    total_lines(call, invoice);
    commit_as(call, invoice, "created");
    finalize_invoice(call, invoice);
    return invoice;
}

bool create_subscription(Call *call, cJSON *subscription)
{
    const char *behaviour = json_string(call->params, "payment_behavior");
    const char *method = json_string(subscription, "default_payment_method");
    int64_t trial_days = MIN(param_int(call->params, "trial_period_days", 0), 730);
    bool on_trial = trial_days > 0;
    if (same(behaviour, "error_if_incomplete") && !on_trial &&
        habit_of(call, method) == CARD_DECLINES)
        return refuse_card(call, NULL, NULL);

    g_autoptr(cJSON) invoice = first_invoice(call, subscription, on_trial);
    bool paid =
        (on_trial || !same(behaviour, "default_incomplete")) && collect(call, invoice, method);
    tree_set_string(subscription, "status", paid ? "active" : "incomplete");
    if (on_trial) {
        tree_set_string(subscription, "status", "trialing");
        tree_set_int(subscription, "trial_start", call->now);
        tree_set_int(subscription, "trial_end", call->now + trial_days * DAY_SECONDS);
    }
    tree_set_int(subscription, "start_date", call->now);
    tree_set_string(subscription, "latest_invoice", json_string(invoice, "id"));
    embed_list(call, subscription, "items", "subscription_item");
    commit_as(call, subscription, "created");
    return true;
}

bool add_children(Call *call, cJSON *owner, int64_t count)
{
    if (same(json_string(owner, "object"), "invoice")) {
        for (int64_t i = 0; i < count; i++)
            add_line(call, owner, NULL);
        total_lines(call, owner);
        return true;
    }
    if (!same(json_string(owner, "object"), "subscription"))
        return false;
    for (int64_t i = 0; i < count; i++)
        add_subscription_item(call, owner, NULL);
    embed_list(call, owner, "items", "subscription_item");
    return true;
}

bool create_session(Call *call, cJSON *session)
{
    const char *id = json_string(session, "id");
    int64_t total = 0;
    const cJSON *params;
    cJSON_ArrayForEach (params, json_get(call->params, "line_items")) {
        g_autoptr(cJSON) item = item_new(call, "item", session, params);
        tree_copy(item, session, "currency");
        tree_set_int(item, "amount_subtotal", cost_of(item));
        tree_set_int(item, "amount_total", cost_of(item));
        store_adopt(call->account, commit(call, item, NULL), id);
        total += cost_of(item);
    }
    g_autofree char *url = g_strconcat("https://checkout.stripe.example/c/pay/", id, NULL);
    tree_set_string(session, "url", url);
    tree_set_int(session, "amount_subtotal", total);
    tree_set_int(session, "amount_total", total);
    tree_set_int(session, "expires_at",
                 param_int(call->params, "expires_at", call->now + DAY_SECONDS));
    commit(call, session, NULL);
    return true;
}
