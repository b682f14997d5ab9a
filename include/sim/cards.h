/* Stripe's test cards, and what they do. */
#pragma once

#include "sim/call.h"

typedef enum {
    CARD_PAYS,
    CARD_DECLINES,
    CARD_DECLINES_UNCHARGED,
    CARD_IS_UNUSABLE,
    CARD_NEEDS_AUTHENTICATION,
    CARD_PAYS_SLOWLY,
    CARD_REFUNDS_SLOWLY,
    CARD_REFUNDS_NEED_ACTION,
} CardHabit;

/* `method_id` may be NULL, or name no object. */
CardHabit habit_of(const Call *call, const char *method_id);

/* Saves the call's `payment_method_data`, if it has any, as the intent's payment method. */
void take_method_data(Call *call, cJSON *intent);

/* A decline as Stripe's error object, which the caller frees. `charge` may be NULL. */
cJSON *decline_new(const char *charge);

/* Answers 402. `charge` may be NULL. */
bool refuse_card(Call *call, const char *charge);
