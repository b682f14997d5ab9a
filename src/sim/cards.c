#include "sim/cards.h"

#include "sim/behaviour.h"

CardHabit habit_of(const Call *call, const char *method_id)
{
    static const struct {
        const char *name, *last4;
        CardHabit habit;
    } test_cards[] = {
        {"Declined", "0002 9995", CARD_DECLINES},
        {"declinedWithoutCharge", "0069", CARD_DECLINES_UNCHARGED},
        {"unusable", NULL, CARD_IS_UNUSABLE},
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

bool attach_method(Call *call, cJSON *method)
{
    if (habit_of(call, call->id) == CARD_DECLINES_UNCHARGED)
        return refuse_card(call, NULL);
    commit(call, method, "payment_method.attached");
    return true;
}

bool create_customer(Call *call, cJSON *customer)
{
    const char *method = json_string(call->params, "payment_method");
    if (habit_of(call, method ? method : json_string(call->params, "source")) ==
        CARD_DECLINES_UNCHARGED)
        return refuse_card(call, NULL);
    commit_as(call, customer, "created");
    return true;
}

void take_method_data(Call *call, cJSON *intent)
{
    const cJSON *data = json_get(call->params, "payment_method_data");
    if (!data)
        return;
    g_autoptr(cJSON) method = object_new(call, "payment_method");
    save_card(call, method, json_get(data, "card"));
    tree_set_string(intent, "payment_method", json_string(method, "id"));
}

cJSON *decline_new(const char *charge)
{
    cJSON *error = error_new("card_error", "card_declined", "Your card was declined.");
    tree_set_string(error, "decline_code", "generic_decline");
    if (charge)
        tree_set_string(error, "charge", charge);
    return error;
}

bool refuse_card(Call *call, const char *charge)
{
    g_autoptr(cJSON) error = decline_new(charge);
    call->object = g_strdup(charge);
    return refuse_with(call, 402, error);
}
