#include "sim/behaviour.h"
#include "sim/cards.h"

enum {
    SMALLEST_CHARGE = 50
};

static void take_money(Call *call, cJSON *charge, int64_t amount)
{
    tree_set_bool(charge, "captured", true);
    tree_set_int(charge, "amount_captured", amount);
    book(call, charge, "balance_transaction", "charge", amount);
}

/* Runs the charge against its payment method, and commits it. */
static void run_charge(Call *call, cJSON *charge, CardHabit habit, bool capture)
{
    bool paid = habit != CARD_DECLINES && habit != CARD_PAYS_SLOWLY;
    tree_set_bool(charge, "paid", paid);
    tree_set_bool(charge, "captured", false);
    tree_set_int(charge, "amount_captured", 0);
    if (habit == CARD_DECLINES) {
        tree_set_string(charge, "status", "failed");
        tree_set_string(charge, "failure_code", "card_declined");
        tree_set_string(charge, "failure_message", "Your card was declined.");
        tree_set_string(tree_child(charge, "outcome"), "type", "issuer_declined");
        tree_set_string(tree_child(charge, "outcome"), "network_status", "declined_by_network");
    } else if (!paid) {
        tree_set_string(charge, "status", "pending");
    } else if (capture) {
        take_money(call, charge, json_int(charge, "amount", 0));
    }
    g_autofree char *event = g_strconcat("charge.", json_string(charge, "status"), NULL);
    commit(call, charge, event);
}

static void move_intent(Call *call, cJSON *intent, const char *status, const char *change)
{
    g_autofree char *event = g_strconcat("payment_intent.", change, NULL);
    tree_set_string(intent, "status", status);
    commit(call, intent, event);
}

static void ask_for_authentication(Call *call, cJSON *intent)
{
    const char *secret = json_string(intent, "client_secret");
    g_autofree char *url = g_strdup_printf(
        "https://hooks.stripe.example/3d_secure?payment_intent=%s&payment_intent_client_secret=%s",
        json_string(intent, "id"), secret ? secret : "");
    cJSON *next_action = tree_child(intent, "next_action");
    tree_set_string(next_action, "type", "redirect_to_url");
    tree_set_string(tree_child(next_action, "redirect_to_url"), "url", url);
    move_intent(call, intent, "requires_action", "requires_action");
}

bool attempt_payment(Call *call, cJSON *intent)
{
    CardHabit habit = habit_of(call, json_string(intent, "payment_method"));
    tree_set_string(intent, "last_payment_error", NULL);
    tree_set_string(intent, "next_action", NULL);
    if (habit == CARD_NEEDS_AUTHENTICATION) {
        ask_for_authentication(call, intent);
        return true;
    }
    bool capture = !same(json_string(intent, "capture_method"), "manual");
    g_autoptr(cJSON) charge = object_new(call, "charge");
    tree_copy(charge, intent,
              "amount currency customer description metadata payment_method transfer_group");
    tree_set_string(charge, "payment_intent", json_string(intent, "id"));
    tree_set_string(intent, "latest_charge", json_string(charge, "id"));
    run_charge(call, charge, habit, capture);

    if (habit == CARD_DECLINES) {
        tree_set(intent, "last_payment_error", decline_new(json_string(charge, "id")));
        tree_set_string(intent, "payment_method", NULL);
        move_intent(call, intent, "requires_payment_method", "payment_failed");
    } else if (habit == CARD_PAYS_SLOWLY) {
        move_intent(call, intent, "processing", "processing");
    } else if (capture) {
        tree_set_int(intent, "amount_received", json_int(intent, "amount", 0));
        move_intent(call, intent, "succeeded", "succeeded");
    } else {
        tree_set_int(intent, "amount_capturable", json_int(intent, "amount", 0));
        move_intent(call, intent, "requires_capture", "amount_capturable_updated");
    }
    return habit != CARD_DECLINES;
}

static bool check_minimum(Call *call, const cJSON *payment)
{
    return json_int(payment, "amount", 0) >= SMALLEST_CHARGE ||
           refuse(call, "amount_too_small", "amount", "Amount must be at least %d minor units.",
                  SMALLEST_CHARGE);
}

static bool check_method(Call *call, const cJSON *intent)
{
    return json_string(intent, "payment_method") ||
           refuse(call, "payment_intent_unexpected_state", NULL,
                  "You cannot confirm this PaymentIntent because it's missing a payment method.");
}

static bool pay_or_refuse(Call *call, cJSON *intent)
{
    return attempt_payment(call, intent) ||
           refuse_card(call, intent, json_string(intent, "latest_charge"));
}

static void await_confirmation(Call *call, cJSON *intent)
{
    bool has_method = json_string(intent, "payment_method");
    tree_set_string(intent, "status",
                    has_method ? "requires_confirmation" : "requires_payment_method");
    commit_as(call, intent, "created");
}

bool create_intent(Call *call, cJSON *intent)
{
    bool confirm = param_is_true(call->params, "confirm");
    if (!check_minimum(call, intent))
        return false;
    take_method_data(call, intent);
    if (confirm && !check_method(call, intent))
        return false;
    tree_set_int(intent, "amount_received", 0);
    await_confirmation(call, intent);
    return !confirm || pay_or_refuse(call, intent);
}

bool confirm_intent(Call *call, cJSON *intent)
{
    take_method_data(call, intent);
    return check_method(call, intent) && pay_or_refuse(call, intent);
}

bool raise_authorization(Call *call, cJSON *intent)
{
    int64_t amount = json_int(intent, "amount", 0);
    if (amount <= json_int(intent, "amount_capturable", 0))
        return refuse(call, "amount_too_small", "amount",
                      "The amount must be more than is authorized.");
    g_autoptr(cJSON) charge =
        store_load(call->account, "charge", json_string(intent, "latest_charge"));
    if (charge) {
        tree_set_int(charge, "amount", amount);
        commit(call, charge, NULL);
    }
    tree_set_int(intent, "amount_capturable", amount);
    commit(call, intent, "payment_intent.amount_capturable_updated");
    return true;
}

bool capture_intent(Call *call, cJSON *intent)
{
    int64_t amount = amount_within(call, "amount_to_capture", json_int(intent, "amount", 0));
    if (!amount)
        return false;
    g_autoptr(cJSON) charge =
        store_load(call->account, "charge", json_string(intent, "latest_charge"));
    if (charge) {
        take_money(call, charge, amount);
        commit(call, charge, "charge.captured");
    }
    tree_set_int(intent, "amount_capturable", 0);
    tree_set_int(intent, "amount_received", amount);
    move_intent(call, intent, "succeeded", "succeeded");
    return true;
}

bool create_setup_intent(Call *call, cJSON *intent)
{
    take_method_data(call, intent);
    await_confirmation(call, intent);
    if (param_is_true(call->params, "confirm") && json_string(intent, "payment_method")) {
        tree_set_string(intent, "status", "succeeded");
        commit(call, intent, "setup_intent.succeeded");
    }
    return true;
}

bool create_charge(Call *call, cJSON *charge)
{
    if (!check_minimum(call, charge))
        return false;
    const char *source = json_string(call->params, "source");
    bool capture = !json_get(call->params, "capture") || param_is_true(call->params, "capture");
    CardHabit habit = habit_of(call, source);
    tree_set_string(charge, "payment_method", source);
    run_charge(call, charge, habit, capture);
    return habit != CARD_DECLINES || refuse_card(call, NULL, json_string(charge, "id"));
}

bool capture_charge(Call *call, cJSON *charge)
{
    g_autoptr(cJSON) held = store_load(call->account, "charge", call->id);
    if (json_is_true(held, "captured") || !json_is_true(held, "paid"))
        return refuse(call, "charge_already_captured", NULL,
                      "Charge %s has already been captured, or cannot be.", call->id);
    int64_t amount = amount_within(call, "amount", json_int(held, "amount", 0));
    if (!amount)
        return false;
    tree_copy(charge, held, "amount");
    take_money(call, charge, amount);
    commit(call, charge, "charge.captured");
    return true;
}
