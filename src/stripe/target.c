#include "stripe/target.h"

#include "base/json.h"
#include "core/personal.h"
#include "core/retention.h"
#include "stripe/observe.h"
#include "stripe/params.h"
#include "stripe/route.h"
#include "stripe/update.h"

#include <inttypes.h>

#define DONE "done"
#define IDLE "idle"

typedef struct Action Action;

typedef struct {
    const Action *action;
    const cJSON *params, *target;
    int64_t asked;
    const char *before, *now; /* the target's marks; either may be NULL */
} Reading;

struct Action {
    const char *types; /* NULL for any */
    const char *verbs;
    Repeat repeat;
    Effect (*effect)(const Reading *reading);
    char *(*mark)(const Reading *reading);
    const char *statuses;   /* that it leads to */
    const char *transition; /* the time in status_transitions that it sets */
};

static bool status_in(const cJSON *object, const char *statuses)
{
    return word_in(json_string(object, "status"), statuses);
}

static bool is_as_before(const Reading *reading)
{
    return same(reading->before, reading->now);
}

static Effect shown_if(bool shown)
{
    return shown ? EFFECT_SHOWN : EFFECT_ABSENT;
}

/* Before API version 2022-11-15 an intent lists its charges, newest first. */
static const cJSON *latest_charge(const cJSON *intent)
{
    const cJSON *listed = json_get(json_get(intent, "charges"), "data");
    return listed && listed->child ? listed->child : json_get(intent, "latest_charge");
}

/* Actions that lead to a status, such as a cancel. Stripe refuses such an action if its target
 * already has that status. */

static char *status_mark(const Reading *reading)
{
    const Action *action = reading->action;
    const cJSON *times = json_get(reading->target, "status_transitions");
    bool done = status_in(reading->target, action->statuses) ||
                (action->transition && json_int(times, action->transition, 0));
    return g_strdup(done ? DONE : "not " DONE);
}

static Effect status_effect(const Reading *reading)
{
    return shown_if(same(reading->now, DONE) && !is_as_before(reading));
}

/* Confirms. */

static char *confirm_mark(const Reading *reading)
{
    const cJSON *charge = latest_charge(reading->target);
    const char *attempt = cJSON_IsString(charge) ? charge->valuestring : json_string(charge, "id");
    if (!attempt)
        attempt = json_id(reading->target, "latest_attempt");
    bool waits = status_in(reading->target, "requires_action requires_source_action");
    bool went_on = status_in(reading->target, "succeeded processing requires_capture");
    return g_strdup_printf("%s:%.255s",
                           went_on ? DONE
                           : waits ? "waits"
                                   : IDLE,
                           attempt ? attempt : "");
}

static Effect confirm_effect(const Reading *reading)
{
    if (status_in(reading->target, "canceled") || is_as_before(reading))
        return EFFECT_ABSENT;
    if (!g_str_has_prefix(reading->now, IDLE))
        return EFFECT_SHOWN;
    /* The decline that the intent shows may be from an earlier confirm. It counts as this confirm's
     * only if its charge is not the one from before. */
    const char *attempt = strchr(reading->now, ':');
    return shown_if(reading->before && attempt[1] && !g_str_has_suffix(reading->before, attempt));
}

/* Captures and increments. */

static char *capture_mark(const Reading *reading)
{
    if (status_in(reading->target, "succeeded"))
        return g_strdup(DONE);
    return g_strdup_printf("%" PRId64, json_int(reading->target, "amount_received", 0));
}

static int64_t amount_before(const Reading *reading)
{
    return reading->before ? MAX(g_ascii_strtoll(reading->before, NULL, 10), 0) : 0;
}

static int64_t received_since(const Reading *reading)
{
    return MAX(json_int(reading->target, "amount_received", 0), 0) - amount_before(reading);
}

static Effect final_capture_effect(const Reading *reading)
{
    const cJSON *intent = reading->target;
    /* `processing` is unclear: some payment methods show it during the capture, and others during
     * the authorization that comes before. */
    if (status_in(intent, "processing"))
        return EFFECT_UNCLEAR;
    if (!status_in(intent, "succeeded") || is_as_before(reading))
        return EFFECT_ABSENT;
    if (reading->asked == NO_AMOUNT)
        return shown_if(json_int(intent, "amount_received", 0) >= json_int(intent, "amount", 0));

    /* With multicapture, the intent may have received more than this call asked for because of
     * other partial captures, whether or not this one ran. */
    const cJSON *card = json_get(json_get(intent, "payment_method_options"), "card");
    if (received_since(reading) > reading->asked &&
        same(json_string(card, "request_multicapture"), "if_available"))
        return EFFECT_UNCLEAR;
    return shown_if(received_since(reading) == reading->asked);
}

static Effect partial_capture_effect(const Reading *reading)
{
    int64_t received = json_int(reading->target, "amount_received", 0);
    if (is_as_before(reading) || received == 0 || received < reading->asked)
        return EFFECT_ABSENT;
    /* The amount received proves this capture only if the amount from before is known. Otherwise an
     * equal capture for an earlier shipment looks the same. */
    return reading->before && received_since(reading) == reading->asked ? EFFECT_SHOWN
                                                                        : EFFECT_UNCLEAR;
}

static char *charge_capture_mark(const Reading *reading)
{
    return g_strdup(json_is_true(reading->target, "captured") ? DONE : "not " DONE);
}

static Effect charge_capture_effect(const Reading *reading)
{
    int64_t wanted =
        reading->asked == NO_AMOUNT ? json_int(reading->target, "amount", 0) : reading->asked;
    return json_int(reading->target, "amount_captured", wanted) == wanted ? status_effect(reading)
                                                                          : EFFECT_ABSENT;
}

static char *increment_mark(const Reading *reading)
{
    return g_strdup_printf("%" PRId64, json_int(reading->target, "amount", 0));
}

/* An increment names the new total. */
static Effect increment_effect(const Reading *reading)
{
    int64_t amount = json_int(reading->target, "amount", 0);
    if (is_as_before(reading) || amount < reading->asked)
        return EFFECT_ABSENT;
    return amount == reading->asked ? EFFECT_SHOWN : EFFECT_UNCLEAR;
}

/* Paying an invoice. */

static char *pay_mark(const Reading *reading)
{
    if (status_in(reading->target, "paid"))
        return g_strdup(DONE);
    return g_strdup_printf("%" PRId64 ":%" PRId64, json_int(reading->target, "attempt_count", 0),
                           json_int(reading->target, "amount_paid", 0));
}

/* Only an expanded invoice shows this. */
static bool has_payment_under_way(const cJSON *invoice)
{
    const cJSON *payment;
    cJSON_ArrayForEach (payment, json_get(json_get(invoice, "payments"), "data")) {
        if (has_payment_under_way(json_get(payment, "payment")))
            return true;
    }
    return status_in(json_get(invoice, "payment_intent"), "processing") ||
           status_in(json_get(invoice, "charge"), "pending");
}

/* An invoice stays open both after a decline and while a bank debit is under way. */
static Effect pay_effect(const Reading *reading)
{
    if (same(reading->now, DONE))
        return status_effect(reading);
    if (!status_in(reading->target, "open uncollectible"))
        return EFFECT_ABSENT;
    if (has_payment_under_way(reading->target))
        return EFFECT_UNCLEAR;
    if (is_as_before(reading) || same(reading->now, "0:0"))
        return EFFECT_ABSENT;
    return reading->before ? EFFECT_UNCLEAR : EFFECT_UNSEEN;
}

/* Attaching and removing. Whoever did it, the target is as the caller wanted. */

static Effect attach_effect(const Reading *reading)
{
    const char *owner = json_get(reading->params, "customer") ? "customer" : "customer_account";
    return shown_if(same(json_id(reading->target, owner), json_string(reading->params, owner)));
}

static Effect detach_effect(const Reading *reading)
{
    return shown_if(!json_id(reading->target, "customer"));
}

static Effect delete_effect(const Reading *reading)
{
    return shown_if(json_is_true(reading->target, "deleted") ||
                    status_in(reading->target, reading->action->statuses));
}

static Effect discount_removal_effect(const Reading *reading)
{
    return shown_if(!json_id(reading->target, "discount") &&
                    cJSON_GetArraySize(json_get(reading->target, "discounts")) == 0);
}

static Effect account_close_effect(const Reading *reading)
{
    return shown_if(json_is_true(reading->target, "closed"));
}

/* Updates. */

static char *update_mark(const Reading *reading)
{
    UpdateComparison comparison = update_compare(reading->params, reading->target);
    return g_strdup(comparison.mark);
}

static Effect update_effect(const Reading *reading)
{
    UpdateComparison values = update_compare(reading->params, reading->target);
    Effect undecided = reading->before ? EFFECT_UNCLEAR : EFFECT_UNSEEN;
    if (values.different)
        return reading->action->repeat == REPEAT_HARMLESS || is_as_before(reading) ? EFFECT_ABSENT
                                                                                   : undecided;
    /* The object does not show some of the values sent, such as a card's token. But Stripe applies
     * all of an update or none, so if a visible value changed, those were applied too. */
    bool changed = reading->before && !is_as_before(reading);
    return values.equal && (!values.hidden || changed) ? EFFECT_SHOWN : undecided;
}

#define ONCE(types_, verbs_, ...)                                                   \
    {                                                                               \
        .types = (types_), .verbs = (verbs_), .repeat = REPEAT_REFUSED, __VA_ARGS__ \
    }
#define LEADS_TO(statuses_) .effect = status_effect, .mark = status_mark, .statuses = (statuses_)

/* The first row that fits a call decides. */
static const Action actions[] = {
    ONCE("payment_intent setup_intent", "confirm", .effect = confirm_effect, .mark = confirm_mark),
    ONCE("payment_intent", "capture", .effect = final_capture_effect, .mark = capture_mark),
    ONCE("charge", "capture", .effect = charge_capture_effect, .mark = charge_capture_mark),
    ONCE("invoice", "pay", .effect = pay_effect, .mark = pay_mark),
    ONCE("invoice", "finalize", LEADS_TO("open paid uncollectible void")),
    ONCE("invoice", "mark_uncollectible", LEADS_TO("uncollectible"),
         .transition = "marked_uncollectible_at"),
    ONCE("invoice credit_note", "void", LEADS_TO("void")),
    ONCE("quote", "finalize", LEADS_TO("open accepted"), .transition = "finalized_at"),
    ONCE("quote", "accept", LEADS_TO("accepted")),
    ONCE("checkout.session", "expire", LEADS_TO("expired")),
    ONCE("subscription_schedule", "release", LEADS_TO("released")),
    ONCE("dispute", "close", LEADS_TO("lost warning_closed")),
    ONCE("issuing.dispute", "submit", LEADS_TO("submitted won lost")),
    ONCE("treasury.financial_account", "close", LEADS_TO("closed")),
    ONCE("v2.core.account", "close", .effect = account_close_effect),
    ONCE(NULL, "cancel", LEADS_TO("canceled")),
    ONCE("payment_method", "attach", .effect = attach_effect),
    ONCE("payment_method", "detach", .effect = detach_effect),
    ONCE("customer subscription", "delete/discount", .effect = discount_removal_effect),
    ONCE("subscription", "delete", .effect = delete_effect,
         .statuses = "canceled incomplete_expired"),
    ONCE(NULL, "delete", .effect = delete_effect),
    {NULL, "update", REPEAT_HARMLESS, .effect = update_effect, .mark = update_mark},

    {"payment_intent", "capture", REPEAT_POSSIBLE, .effect = partial_capture_effect,
     .mark = capture_mark},
    {"payment_intent", "increment_authorization", REPEAT_POSSIBLE, .effect = increment_effect,
     .mark = increment_mark},
    {NULL, "update", REPEAT_POSSIBLE, .effect = update_effect, .mark = update_mark},
};

/* As in "update", "capture", "delete" or "delete/discount". NULL if the call has no target. */
static char *verb_of(const Operation *operation)
{
    Route route = route_of(operation->method, operation->path);
    g_free(route.target_id);
    if (!route.resource || route.kind == CALL_CREATE || word_in(route.action, "update delete"))
        return NULL;
    if (same(operation->method, "DELETE"))
        return g_strjoin("/", "delete", route.action, NULL);
    return g_strdup(route.action ? route.action : "update");
}

/* REPEAT_UNKNOWN takes any row. */
static const Action *action_of(const Operation *operation, Repeat repeat)
{
    g_autofree char *verb = verb_of(operation);
    for (const Action *action = actions; action < actions + G_N_ELEMENTS(actions); action++) {
        if ((!action->types || word_in(operation->expected_type, action->types)) &&
            word_in(verb, action->verbs) && (!repeat || repeat == action->repeat))
            return action;
    }
    return NULL;
}

static bool update_bills(const char *type, const cJSON *params)
{
    if (same(type, "customer"))
        return params_have_any(params, "balance account_balance plan");
    if (!word_in(type, "subscription subscription_item subscription_schedule"))
        return false;
    bool prorates = !same(json_string(params, "proration_behavior"), "none") &&
                    !param_is_false(json_get(params, "prorate"));
    return params_have_any(params, "add_invoice_items billing_cycle_anchor trial_end phases") ||
           (prorates && params_have_any(params, "items price price_data plan quantity cancel_at"));
}

Repeat target_repeat(const Operation *operation, const cJSON *params)
{
    const Action *action = action_of(operation, REPEAT_UNKNOWN);
    if (!action)
        return REPEAT_UNKNOWN;
    if (action->effect == final_capture_effect && param_is_false(json_get(params, "final_capture")))
        return REPEAT_POSSIBLE;
    if (action->effect != update_effect)
        return action->repeat;
    /* A pending update makes an invoice, and changes no field until that is paid. */
    if (!update_sets_values(params) ||
        same(json_string(params, "payment_behavior"), "pending_if_incomplete"))
        return REPEAT_UNKNOWN;
    return update_bills(operation->expected_type, params) ? REPEAT_POSSIBLE : REPEAT_HARMLESS;
}

char *target_mark(const Operation *operation, const cJSON *target)
{
    const Action *action = operation->repeat ? action_of(operation, operation->repeat) : NULL;
    if (!action || !action->mark)
        return NULL;
    g_autoptr(cJSON) params = json_parse(bytes_of(operation->params));
    return action->mark(&(Reading){.action = action, .params = params, .target = target});
}

Effect target_effect(const Operation *operation, const cJSON *target)
{
    const Action *action = operation->repeat ? action_of(operation, operation->repeat) : NULL;
    g_autoptr(cJSON) params = json_parse(bytes_of(operation->params));
    if (!action || !params || operation_is_pruned(operation) || !cJSON_IsObject(target))
        return EFFECT_UNCLEAR;
    g_autofree char *now = target_mark(operation, target);
    /* If the app sent the call before recording it, then the mark from "before" may have been read
     * after the call ran, and proves nothing. */
    const char *before = operation_was_sent_unrecorded(operation) ? NULL : operation->target_before;
    return action->effect(&(Reading){action, params, target, operation->asked_amount, before, now});
}

static bool tried_its_target_earlier(const Operation *operation, const Operation *other)
{
    return other != operation && (other->confirms || other->kind == CALL_COLLECT) &&
           other->state == STATE_EXECUTED && other->created <= operation->created &&
           same(other->object_id, operation->target_id);
}

static bool is_confirm_of_idle_intent(const Operation *operation, const cJSON *target)
{
    g_autofree char *now = target_mark(operation, target);
    const Action *action = now ? action_of(operation, operation->repeat) : NULL;
    return action && action->mark == confirm_mark && g_str_has_prefix(now, IDLE);
}

/* The mark was taken from the stored copy, which lags while a webhook is late, so a charge that it
 * lacks need not be new. The charge's own time tells, to within the clocks' skew. Inside that
 * margin the mark, which names one charge, vouches for one earlier try at most. */
bool target_may_show_an_earlier_decline(const Operation *operation, const cJSON *target,
                                        const GPtrArray *others, Millis stripe_lead)
{
    if (!is_confirm_of_idle_intent(operation, target))
        return false;
    Millis at_stripe = observe_time(latest_charge(target), "created");
    Millis charged = at_stripe ? at_stripe - stripe_lead : 0;
    if (charged && charged + SECOND + STRIPE_SKEW < operation->first_sent_at)
        return true;

    int tries = 0;
    bool one_fits = false;
    EACH (const Operation, other, others) {
        if (tried_its_target_earlier(operation, other)) {
            tries++;
            one_fits |= other->resolved_at >= charged - STRIPE_SKEW;
        }
    }
    bool names_a_charge =
        operation->target_before && !g_str_has_suffix(operation->target_before, ":");
    return one_fits && tries > (names_a_charge ? 1 : 0);
}

static void drop_blanks(cJSON *params)
{
    for (cJSON *param = params->child, *next; param; param = next) {
        next = param->next;
        if (cJSON_IsNull(param))
            cJSON_Delete(cJSON_DetachItemViaPointer(params, param));
        else
            drop_blanks(param);
    }
}

static bool shows_all_but_the_personal(const Operation *operation, const cJSON *target)
{
    g_autoptr(GString) blanked = personal_blank(bytes_of(operation->params), (KeptMetadata){0});
    g_autoptr(cJSON) params = json_parse(bytes_in(blanked));
    if (!params)
        return false;
    drop_blanks(params);
    UpdateComparison values = update_compare(params, target);
    return values.equal && !values.different && !values.hidden;
}

Effect target_effect_when_erased(const Operation *operation, const cJSON *target)
{
    const Action *action = operation->repeat ? action_of(operation, operation->repeat) : NULL;
    if (!action || action->effect != update_effect || !personal_may_hide_a_value(operation->params))
        return target_effect(operation, target);
    if (operation->state != STATE_ABSENT)
        return EFFECT_UNCLEAR;
    return operation->repeat == REPEAT_POSSIBLE && shows_all_but_the_personal(operation, target)
               ? EFFECT_SHOWN
               : EFFECT_NONE;
}

const char *target_expansion(const Operation *operation, const cJSON *target)
{
    /* Only its charge shows when an intent was declined. */
    if (is_confirm_of_idle_intent(operation, target) && cJSON_IsString(latest_charge(target)) &&
        target_effect(operation, target) == EFFECT_SHOWN)
        return "latest_charge";
    /* A second try at an invoice by bank debit changes nothing on the invoice until it is paid. */
    if (operation->kind != CALL_COLLECT || !same(operation->expected_type, "invoice") ||
        !status_in(target, "open uncollectible") || json_int(target, "attempt_count", 0) == 0)
        return NULL;
    /* Before API version 2025-03-31, an invoice names its intent itself. */
    if (json_get(target, "payment_intent"))
        return json_string(target, "payment_intent") ? "payment_intent" : NULL;
    return json_get(target, "payments") ? NULL : "payments.data.payment.payment_intent";
}

static int64_t first_positive(const cJSON *object, const char *field, const char *otherwise)
{
    int64_t amount = json_int(object, field, 0);
    return amount > 0 ? amount : json_int(object, otherwise, NO_AMOUNT);
}

/* How much of a payment can still be refunded. An intent shows its refunds only on its charge, so
 * if that is not expanded, this gives the whole amount received. */
static int64_t left_to_give_back(const cJSON *target)
{
    bool is_intent = same(json_string(target, "object"), "payment_intent");
    const cJSON *payment = is_intent ? latest_charge(target) : target;
    int64_t taken = is_intent ? json_int(target, "amount_received", 0)
                              : first_positive(target, "amount_captured", "amount");
    int64_t given = json_int(payment, "amount_refunded", json_int(payment, "amount_reversed", 0));
    /* If nothing is left, this very refund may have taken the rest, so its amount is unknown rather
     * than 0. */
    return taken > given ? taken - given : NO_AMOUNT;
}

int64_t target_amount(const Operation *operation, const cJSON *target)
{
    if (operation->kind == CALL_CREATE)
        return left_to_give_back(target);
    g_autofree char *verb = verb_of(operation);
    const Resource *resource = resource_of_type(operation->expected_type);
    if (!operation->moves_money || !resource || !resource->amount_field)
        return NO_AMOUNT;
    if (same(verb, "capture") && same(resource->type, "payment_intent")) {
        int64_t amount = first_positive(target, "amount_capturable", "amount_received");
        return amount > 0 ? amount : json_int(target, "amount", NO_AMOUNT);
    }
    if (same(verb, "pay"))
        return first_positive(target, "amount_remaining", "amount_due");
    return resource_amount(resource, target);
}
