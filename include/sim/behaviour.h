/* What creates and actions do beyond setting fields. */
#pragma once

#include "sim/events.h"

/* Given the object with the call's parameters applied, it commits what it changes. It returns
 * false after answering with an error. Otherwise the object is the answer, unless it gave one. */
typedef bool (*Behaviour)(Call *call, cJSON *object);

/* Lists of names are space-separated. */
struct Action {
    const char *type;
    const char *name;   /* the path's last segment, or "create" or "delete" */
    const char *from;   /* the statuses that allow it, or NULL for any */
    const char *to;     /* the status that it sets, or NULL */
    const char *stamp;  /* the field that gets the time, or NULL */
    const char *event;  /* announced when there is no `behaviour` */
    const char *params; /* what it takes */
    Behaviour behaviour;
};

const Action *action_named(const Resource *resource, const char *name);

/* cards.c */
bool create_payment_method(Call *call, cJSON *method);

/* payments.c */
bool create_intent(Call *call, cJSON *intent);
bool confirm_intent(Call *call, cJSON *intent);
bool raise_authorization(Call *call, cJSON *intent);
bool capture_intent(Call *call, cJSON *intent);
bool create_setup_intent(Call *call, cJSON *intent);
bool create_charge(Call *call, cJSON *charge);
bool capture_charge(Call *call, cJSON *charge);

/* Tries the intent's payment method, and commits the intent. False for a decline. */
bool attempt_payment(Call *call, cJSON *intent);

/* refunds.c */
bool create_refund(Call *call, cJSON *refund);
bool cancel_refund(Call *call, cJSON *refund);

/* billing.c */
bool create_subscription(Call *call, cJSON *subscription);
bool create_invoice(Call *call, cJSON *invoice);
bool create_invoice_item(Call *call, cJSON *item);
bool finalize_invoice(Call *call, cJSON *invoice);
bool pay_invoice(Call *call, cJSON *invoice);
bool create_session(Call *call, cJSON *session);

/* Gives an invoice more lines or a subscription more items. False for any other type. */
bool add_children(Call *call, cJSON *owner, int64_t count);

/* balance.c */
bool create_transfer(Call *call, cJSON *transfer);
bool create_reversal(Call *call, cJSON *reversal);
bool create_payout(Call *call, cJSON *payout);
bool cancel_payout(Call *call, cJSON *payout);
bool reverse_payout(Call *call, cJSON *payout);

/* Books a movement of the balance and links `source` to it, under `field`. */
void book(Call *call, cJSON *source, const char *field, const char *type, int64_t amount);

/* What the call's `amount` asks for out of `left`, by default all. 0 after refusing. */
int64_t amount_within(Call *call, const char *param, int64_t left);
