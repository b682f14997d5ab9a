#include "sim/behaviour.h"
#include "sim/billing.h"
#include "sim/cards.h"
#include "sim/objects.h"
#include "sim/pages.h"

enum {
    PERIOD_SECONDS = 30 * DAY_SECONDS
};

/* The caller frees the item. */
static cJSON *add_subscription_item(Call *call, cJSON *subscription, const cJSON *params)
{
    cJSON *item = item_new(call, "subscription_item", subscription, params);
    tree_set_string(item, "subscription", json_string(subscription, "id"));
    tree_set_int(item, "current_period_start", call->now);
    tree_set_int(item, "current_period_end", call->now + PERIOD_SECONDS);
    commit(call, item, NULL);
    return item;
}

static cJSON *first_invoice(Call *call, cJSON *subscription, bool on_trial)
{
    cJSON *invoice = object_new(call, "invoice");
    const cJSON *params;
    cJSON_ArrayForEach (params, json_get(call->params, "items")) {
        g_autoptr(cJSON) item = add_subscription_item(call, subscription, params);
        g_autoptr(cJSON) line = cJSON_CreateObject();
        tree_set_int(line, "amount", on_trial ? 0 : cost_of(item));
        tree_set_string(tree_child(tree_child(line, "parent"), "subscription_item_details"),
                        "subscription_item", json_string(item, "id"));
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
        return refuse_card(call, NULL);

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
        cJSON_Delete(add_subscription_item(call, owner, NULL));
    embed_list(call, owner, "items", "subscription_item");
    return true;
}

static void change_item(Call *call, cJSON *item, const cJSON *params)
{
    params_apply(item, params);
    if (json_get(params, "price") || json_get(params, "price_data") ||
        !json_get(json_get(item, "price"), "id"))
        tree_set(item, "price", price_of(call, params));
    commit(call, item, NULL);
}

/* An item has no events of its own: its subscription tells of each change. */
static void announce_items(Call *call, const cJSON *item)
{
    g_autoptr(cJSON) subscription =
        store_load(call->account, "subscription", json_string(item, "subscription"));
    if (!subscription)
        return;
    embed_list(call, subscription, "items", "subscription_item");
    commit_as(call, subscription, "updated");
}

bool save_subscription_item(Call *call, cJSON *item)
{
    change_item(call, item, call->params);
    announce_items(call, item);
    return true;
}

bool delete_subscription_item(Call *call, cJSON *item)
{
    commit(call, item, NULL)->deleted = true;
    announce_items(call, item);
    return reply_deleted(call);
}

static bool check_items(Call *call, const cJSON *changes)
{
    const cJSON *change;
    cJSON_ArrayForEach (change, changes) {
        const char *id = json_string(change, "id");
        g_autoptr(cJSON) item = store_load(call->account, "subscription_item", id);
        if (id && !same(json_string(item, "subscription"), call->id))
            return refuse_no_such(call, "subscription_item", id, "items");
    }
    return true;
}

bool update_subscription(Call *call, cJSON *subscription)
{
    const cJSON *changes = json_get(call->params, "items");
    if (!check_items(call, changes))
        return false;
    const cJSON *change;
    cJSON_ArrayForEach (change, changes) {
        g_autoptr(cJSON) item =
            store_load(call->account, "subscription_item", json_string(change, "id"));
        if (!item)
            cJSON_Delete(add_subscription_item(call, subscription, change));
        else if (param_is_true(change, "deleted"))
            commit(call, item, NULL)->deleted = true;
        else
            change_item(call, item, change);
    }
    if (changes)
        embed_list(call, subscription, "items", "subscription_item");
    commit_as(call, subscription, "updated");
    return true;
}
