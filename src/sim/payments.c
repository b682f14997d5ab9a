#include "sim/behaviour.h"

enum {
    SMALLEST_CHARGE = 50
};

typedef enum {
    CARD_PAYS,
    CARD_DECLINES,
    CARD_NEEDS_AUTHENTICATION,
    CARD_PAYS_SLOWLY,
    CARD_REFUNDS_SLOWLY,
    CARD_REFUNDS_NEED_ACTION,
} CardHabit;

static CardHabit habit_of(const Call *call, const char *method_id)
{
    static const struct {
        const char *name, *last4;
        CardHabit habit;
    } test_cards[] = {
        {"Declined", "0002 9995", CARD_DECLINES},
        {"authenticationRequired", "3184", CARD_NEEDS_AUTHENTICATION},
        {"_processing", NULL, CARD_PAYS_SLOWLY},
        {"pendingRefund", "7726", CARD_REFUNDS_SLOWLY},
        {"refundRequiresAction", NULL, CARD_REFUNDS_NEED_ACTION},
    };
    g_autoptr(cJSON) method = store_load(call->account, "payment_method", method_id);
    const char *last4 = json_string(json_get(method, "card"), "last4");
    for (size_t i = 0; method_id && i < G_N_ELEMENTS(test_cards); i++) {
        if (strstr(method_id, test_cards[i].name) || has_word(test_cards[i].last4, last4))
            return test_cards[i].habit;
    }
    return CARD_PAYS;
}

bool payment_method_declines(const Call *call, const char *id)
{
    return habit_of(call, id) == CARD_DECLINES;
}

/* Of a card's details, only the number's last digits are kept. */
static void save_card(Call *call, cJSON *method, const cJSON *details)
{
    g_autoptr(cJSON) blank = object_new(call, "payment_method");
    tree_copy(method, blank, "card");
    const char *number = json_string(details, "number");
    if (number && strlen(number) >= 4)
        tree_set_string(tree_child(method, "card"), "last4", number + strlen(number) - 4);
    commit(call, method, NULL);
}

bool create_payment_method(Call *call, cJSON *method)
{
    save_card(call, method, json_get(call->params, "card"));
    return true;
}

static void take_method_data(Call *call, cJSON *intent)
{
    const cJSON *data = json_get(call->params, "payment_method_data");
    if (!data)
        return;
    g_autoptr(cJSON) method = object_new(call, "payment_method");
    save_card(call, method, json_get(data, "card"));
    tree_set_string(intent, "payment_method", json_string(method, "id"));
}

static cJSON *decline_new(const char *charge)
{
    cJSON *error = error_new("card_error", "card_declined", "Your card was declined.");
    tree_set_string(error, "decline_code", "generic_decline");
    if (charge)
        tree_set_string(error, "charge", charge);
    return error;
}

bool refuse_card(Call *call, const cJSON *intent, const char *charge)
{
    g_autoptr(cJSON) error = decline_new(charge);
    if (intent)
        tree_set(error, "payment_intent", cJSON_Duplicate(intent, true));
    call->object = g_strdup(intent ? json_string(intent, "id") : charge);
    return refuse_with(call, 402, error);
}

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

/* The charge that a refund names, itself or through its intent; NULL after refusing. */
static cJSON *charge_to_refund(Call *call, const cJSON *refund)
{
    const char *param = json_string(refund, "charge") ? "charge" : "payment_intent";
    const char *id = json_string(refund, param);
    g_autoptr(cJSON) named = store_load(call->account, param, id);
    if (!id) {
        refuse_missing(call, "payment_intent");
        return NULL;
    }
    if (!named) {
        refuse_no_such(call, param, id, param);
        return NULL;
    }
    g_autoptr(cJSON) charge = store_load(
        call->account, "charge", same(param, "charge") ? id : json_string(named, "latest_charge"));
    if (!json_is_true(charge, "captured"))
        refuse(call, NULL, param, "%s does not have a successful charge to refund.", id);
    else if (json_is_true(charge, "refunded"))
        refuse(call, "charge_already_refunded", NULL, "Charge %s has already been refunded.",
               json_string(charge, "id"));
    else
        return g_steal_pointer(&charge);
    return NULL;
}

static int64_t left_to_refund(const cJSON *charge)
{
    return json_int(charge, "amount_captured", 0) - json_int(charge, "amount_refunded", 0);
}

static void count_refund(Call *call, cJSON *charge, int64_t amount, const char *event)
{
    tree_add_to(charge, "amount_refunded", amount);
    tree_set_bool(charge, "refunded", left_to_refund(charge) == 0);
    commit(call, charge, event);
}

bool create_refund(Call *call, cJSON *refund)
{
    g_autoptr(cJSON) charge = charge_to_refund(call, refund);
    int64_t amount = charge ? amount_within(call, "amount", left_to_refund(charge)) : 0;
    if (!amount)
        return false;
    CardHabit habit = habit_of(call, json_string(charge, "payment_method"));
    if (habit == CARD_REFUNDS_SLOWLY || habit == CARD_REFUNDS_NEED_ACTION)
        tree_set_string(refund, "status",
                        habit == CARD_REFUNDS_SLOWLY ? "pending" : "requires_action");
    tree_set_int(refund, "amount", amount);
    tree_set_string(refund, "charge", json_string(charge, "id"));
    tree_copy(refund, charge, "currency payment_intent");
    book(call, refund, "balance_transaction", "refund", -amount);
    commit_as(call, refund, "created");
    count_refund(call, charge, amount, "charge.refunded");
    return true;
}

bool cancel_refund(Call *call, cJSON *refund)
{
    int64_t amount = json_int(refund, "amount", 0);
    book(call, refund, "failure_balance_transaction", "refund_failure", amount);
    commit_as(call, refund, "updated");
    g_autoptr(cJSON) charge = store_load(call->account, "charge", json_string(refund, "charge"));
    if (charge)
        count_refund(call, charge, -amount, "charge.updated");
    return true;
}
