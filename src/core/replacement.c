/* Whether a call may take the place of the earlier ones of its reference. */
#include "core/admission.h"

static bool acts_on(const Operation *operation, const Operation *payment)
{
    return same(operation->object_id, payment->object_id) &&
           same(operation->account, payment->account);
}

/* A declined intent can be confirmed again, an unpaid invoice can be paid, and an expired Checkout
 * Session can have a recovery link. */
static bool can_still_be_paid(const Operation *operation)
{
    return operation->payable && operation->object_id &&
           (operation->kind == CALL_COLLECT || operation->result == RESULT_FAILED) &&
           !operation_has(operation, SIGN_OBJECT_FINAL | SIGN_RELEASED);
}

static const Sighting *reading_of(const Operation *operation, const Surroundings *around)
{
    for (guint i = 0; around->readings && i < around->readings->len; i++) {
        const Sighting *reading = around->readings->pdata[i];
        if (same(reading->id, operation->object_id))
            return reading;
    }
    return NULL;
}

static bool may_yet_pay(const Operation *call)
{
    if (call->kind != CALL_COLLECT || operation_has(call, SIGN_RELEASED))
        return false;
    /* The reading can be from just before this call ran. */
    if (call->state == STATE_EXECUTED && call->result != RESULT_FAILED)
        return true;
    /* A decline that only the object's state shows may have been another call's. */
    if (call->state == STATE_ABSENT || operation_is_shown_by_target(call))
        return operation_has(call, SIGN_MET_500) && !operation_has(call, SIGN_RAN);
    /* The gateway's caller has to come back to send it, and is checked again then. */
    bool waits_for_its_caller = call->way == WAY_GATEWAY && operation_never_ran(call);
    return call->at_risk || (call->state == STATE_PENDING && !waits_for_its_caller);
}

/* A buyer's browser is given an intent's client secret only if the intent is made unconfirmed. */
static bool was_made_confirmed(const Operation *payment, const Surroundings *around)
{
    EACH (const Operation, operation, around->operations) {
        if (operation->confirms && acts_on(operation, payment))
            return true;
    }
    return false;
}

static const char *way_out(const Operation *payment)
{
    if (same(payment->expected_type, "invoice"))
        return "Pay that invoice again, or void it first.";
    if (same(payment->expected_type, "checkout.session"))
        return "Send the buyer its recovery link, or have an operator allow a replacement.";
    return "Confirm that intent again, or cancel it first.";
}

static bool refuse(const Operation *payment, const char *cause, const char *advice, Error *error)
{
    return fail_conflict(error, "operation_unresolved",
                         "%s, the object of operation %s, %s, so a replacement could move money "
                         "twice. %s",
                         payment->object_id, payment->id, cause, advice);
}

static bool check_unpaid(const Operation *payment, const Sighting *reading,
                         const Surroundings *around, Error *error)
{
    if (reading->deleted)
        return true;
    if (reading->unreadable)
        return refuse(payment, "may have been paid, and Closeout's key may not read it",
                      "Give the key that permission, or have an operator allow a replacement.",
                      error);
    if (reading->result == RESULT_SUCCEEDED)
        return refuse(payment, "has been paid", "Use that payment.", error);
    if (reading->final)
        return true;
    EACH (const Operation, call, around->operations) {
        if (!acts_on(call, payment) || !may_yet_pay(call))
            continue;
        g_autofree char *cause = g_strdup_printf("may yet be paid by operation %s", call->id);
        return refuse(payment, cause, way_out(payment), error);
    }
    bool is_at_rest = reading->result == RESULT_FAILED || reading->untried;
    return (is_at_rest && was_made_confirmed(payment, around)) ||
           refuse(payment, "can still be paid", way_out(payment), error);
}

static bool is_earlier(const Operation *operation, const Operation *proposal)
{
    return same(operation->reference, proposal->reference) &&
           !operation_continues(proposal, operation);
}

Admission admit_replacement(const Operation *proposal, Operation *latest,
                            const Surroundings *around, Error *error)
{
    /* Any earlier one may have taken effect since it was replaced, or be in doubt again. */
    EACH (Operation, earlier, around->operations) {
        if (!is_earlier(earlier, proposal) || !operation_bars_replacement(earlier))
            continue;
        if (operation_is_half_done(earlier))
            refuse(earlier, "has been made and not yet charged", way_out(earlier), error);
        else if (operation_has(earlier, SIGN_TARGET_PAID))
            refuse(earlier, "has been paid", "Use that payment.", error);
        else if (same(earlier->object_type, "checkout.session") &&
                 same(earlier->object_status, "open"))
            refuse(earlier, "is still open", "Send the buyer to that session, or expire it first.",
                   error);
        else
            fail_conflict(error, "operation_unresolved",
                          "Operation %s is %s, so a replacement could move money twice. An "
                          "operator must record a decision first.",
                          earlier->id, operation_outcome_name(earlier));
        return (Admission){ADMIT_REFUSED, .other = earlier};
    }
    /* The webhook about a payment in the browser can be minutes late. */
    EACH (Operation, earlier, around->operations) {
        if (!is_earlier(earlier, proposal) || !can_still_be_paid(earlier))
            continue;
        const Sighting *reading = reading_of(earlier, around);
        if (!reading)
            return (Admission){ADMIT_AFTER_READ, .other = earlier};
        if (!check_unpaid(earlier, reading, around, error))
            return (Admission){ADMIT_REFUSED, .other = earlier};
    }
    return (Admission){ADMIT_NEW, .other = latest};
}

Operation *admission_target_replacement(const Operation *call, const Surroundings *around)
{
    if (call->kind != CALL_COLLECT)
        return NULL;
    EACH (const Operation, replaced, around->operations) {
        if (!replaced->payable || !replaced->superseded_by ||
            !operation_continues(call, replaced) || operation_has(replaced, SIGN_RELEASED))
            continue;
        EACH (Operation, later, around->operations) {
            /* A Sent replacement that has met only 429s is still going to be sent. */
            bool is_live = operation_bars_replacement(later) || later->send_at;
            if (same(later->reference, replaced->reference) &&
                later->generation > replaced->generation && !acts_on(later, replaced) && is_live)
                return later;
        }
    }
    return NULL;
}
