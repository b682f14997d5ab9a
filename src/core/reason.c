/* An operation's state, in words. */
#include "core/operation.h"

#include <inttypes.h>

/* What put it in doubt, to open a sentence, or NULL. */
static char *doubt_clause(const Operation *operation)
{
    if (operation_has(operation, SIGN_RESTORED))
        return g_strdup("The database had forgotten it");
    if (operation_has(operation, SIGN_KEY_CONFLICT))
        return g_strdup("Stripe said that the key has already run with other parameters");
    if (operation_has(operation, SIGN_MET_500))
        return g_strdup("Stripe answered 500");
    if (!operation_has(operation, SIGN_DOUBT))
        return NULL;
    if (operation->last_status >= 500)
        return g_strdup_printf("Stripe answered %" PRId64, operation->last_status);
    return g_strdup(operation->attempts > 0 ? "An attempt ended with no clear answer"
                                            : "No attempt was reported in time");
}

static char *executed_reason(const Operation *operation, const char *doubt)
{
    const char *object = operation->object_id ? operation->object_id : "that it ran";
    g_autofree char *proof = NULL;
    if (operation_is_shown_by_target(operation) && !operation_has(operation, SIGN_RAN))
        proof = g_strdup_printf("the state of %s showed its effect", object);
    else if (operation->resolved_by == SOURCE_WEBHOOK ||
             operation->resolved_by == SOURCE_EVENT_LIST)
        proof =
            g_strdup_printf("%s %s showed %s",
                            operation->resolved_by == SOURCE_WEBHOOK ? "webhook" : "listed event",
                            operation->evidence_id, object);
    else if (operation->resolved_by == SOURCE_OBJECT_LIST)
        proof = g_strdup_printf("re-listing showed %s", object);
    else if (operation->resolved_by == SOURCE_DECISION)
        proof = g_strdup_printf("an operator confirmed %s", object);
    else
        proof = g_strdup_printf("Stripe's reply showed %s", object);

    if (doubt)
        return g_strdup_printf("%s, then %s.", doubt, proof);
    return g_strdup_printf("%c%s.", g_ascii_toupper(proof[0]), proof + 1);
}

static const char *pending_reason(const Operation *operation)
{
    if (operation->in_flight > 0)
        return "An attempt is on its way to Stripe.";
    if (operation_has(operation, SIGN_HALTED))
        return "Do not send it: an operator has stopped it, or the operation that it replaces "
               "may have run after all.";
    return operation->attempts > 0 ? "No attempt is known to have run yet."
                                   : "Recorded; no attempt yet.";
}

static const char *absent_reason(const Operation *operation)
{
    if (operation->resolved_by == SOURCE_DECISION)
        return "An operator declared that it did not happen.";
    if (!operation_has(operation, SIGN_DOUBT))
        return "No attempt ever ran at Stripe, and Closeout will send no more.";
    if (operation->repeat != REPEAT_UNKNOWN)
        return "After the settling time, the object that it acts on showed no effect of this call.";
    if (operation_has(operation, SIGN_MET_500))
        return "A complete search after the settling time found nothing. Stripe answered 500, so "
               "it may still complete the call later.";
    return "A complete search after the settling time found nothing.";
}

static const char *review_reason(const Operation *operation)
{
    if (operation->basis == BASIS_KEY)
        return "The key ran at Stripe, but with other parameters, so its object may be another "
               "call's.";
    if (operation_has(operation, SIGN_STRAY_OBJECT))
        return "An object with its id is on another account than the one that it was recorded for.";
    if (operation->effect == EFFECT_UNREADABLE)
        return "The settling time has passed, and Stripe refused to show the object that it acts "
               "on.";
    if (operation->effect != EFFECT_NONE)
        return "The object that it acts on has changed, and its state does not show whether this "
               "call was the cause.";
    switch (operation->verdict) {
    case VERDICT_UNREADABLE:
        return "The settling time has passed, and Stripe refused to list where it would show.";
    case VERDICT_LOOK_ALIKE:
        return "Nothing carries its id, but a similar object that belongs to no operation was made "
               "in its window. The call may have been sent without the metadata.";
    case VERDICT_TOO_OLD:
        return "Nothing was found, but Stripe no longer lists events from when it was sent.";
    default:
        return "The settling time has passed with no evidence, and lists cannot show whether a "
               "call of this kind ran.";
    }
}

static char *state_reason(const Operation *operation, Millis now)
{
    g_autofree char *doubt = doubt_clause(operation);
    switch (operation->state) {
    case STATE_PENDING:
        return g_strdup(pending_reason(operation));
    case STATE_UNKNOWN:
        if (operation_is_half_done(operation))
            return g_strdup_printf("Stripe made %s, but has not tried to charge it, and still may. "
                                   "Do not start again under a new key.",
                                   operation->object_id);
        return g_strdup_printf(
            "%s, so it may have run. Do not start again under a new key: %s.", doubt,
            operation_resend_can_help(operation, now) ? "only the same key is safe to resend"
                                                      : "Closeout is looking for it");
    case STATE_EXECUTED:
        if (operation_is_half_done(operation) && operation->result == RESULT_PROCESSING)
            return g_strdup_printf("Stripe made %s, and has not tried to charge it. Confirm that "
                                   "intent, or cancel it.",
                                   operation->object_id);
        return executed_reason(operation, doubt);
    case STATE_REFUSED:
        return g_strdup("Stripe refused it and made nothing.");
    case STATE_ABSENT:
        return g_strdup(absent_reason(operation));
    case STATE_REVIEW:
        break;
    }
    if (operation->verdict == VERDICT_LOOK_ALIKE && operation->look_alike)
        return g_strdup_printf("Nothing carries its id, but %s is like it and belongs to no "
                               "operation. Someone may have done the same by hand, or the call may "
                               "have gone without its metadata.",
                               operation->look_alike);
    return g_strdup(review_reason(operation));
}

char *operation_reason(const Operation *operation, Millis now)
{
    g_autofree char *reason = state_reason(operation, now);
    bool paid_otherwise = operation_has_been_paid(operation) && !operation_is_open(operation) &&
                          operation->result != RESULT_SUCCEEDED;
    return paid_otherwise
               ? g_strdup_printf("%s %s has been paid since.", reason, operation->object_id)
               : g_steal_pointer(&reason);
}
