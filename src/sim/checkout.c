#include "base/crypto.h"
#include "sim/behaviour.h"
#include "sim/billing.h"

enum {
    RECOVERY_SECONDS = 30 * DAY_SECONDS
};

static cJSON *recovery_of(cJSON *session)
{
    const cJSON *recovery = json_get(json_get(session, "after_expiration"), "recovery");
    return json_is_true(recovery, "enabled")
               ? tree_child(tree_child(session, "after_expiration"), "recovery")
               : NULL;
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
    cJSON *recovery = recovery_of(session);
    if (recovery) {
        tree_set_string(recovery, "expires_at", NULL);
        tree_set_string(recovery, "url", NULL);
    }
    commit(call, session, NULL);
    return true;
}

bool expire_session(Call *call, cJSON *session)
{
    cJSON *recovery = recovery_of(session);
    if (recovery) {
        g_autofree char *url = random_token("https://buy.stripe.example/r/test_", 24);
        tree_set_string(recovery, "url", url);
        tree_set_int(recovery, "expires_at", call->now + RECOVERY_SECONDS);
    }
    tree_set_string(session, "url", NULL);
    commit(call, session, "checkout.session.expired");
    return true;
}

bool pay_session(Call *call, cJSON *session)
{
    g_autoptr(cJSON) intent = charge_for(call, session, json_int(session, "amount_total", 0), NULL);
    tree_set_string(session, "payment_intent", json_string(intent, "id"));
    tree_set_string(session, "payment_status", "paid");
    tree_set_string(session, "status", "complete");
    tree_set_string(session, "url", NULL);
    commit(call, session, "checkout.session.completed");
    return true;
}

bool recover_session(Call *call, cJSON *expired)
{
    if (json_int(recovery_of(expired), "expires_at", 0) < call->now)
        return refuse(call, NULL, NULL, "%s has no recovery URL that still works.", call->id);
    g_autoptr(cJSON) copy = object_new(call, "checkout.session");
    tree_copy(copy, expired,
              "amount_subtotal amount_total cancel_url client_reference_id currency customer "
              "customer_email metadata mode success_url");
    tree_set_string(copy, "recovered_from", call->id);
    tree_set_int(copy, "expires_at", call->now + DAY_SECONDS);
    GPtrArray *items = store_list(call->account, resource_named("item"), call->id);
    EACH (Record, item, items)
        store_adopt(call->account, item, json_string(copy, "id"));
    return pay_session(call, copy) && reply_object(call, copy);
}
