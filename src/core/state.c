#include "core/state.h"

#define FIRST_CHECK_AFTER (2 * SECOND)

static bool has_evidence_of_running(const Operation *operation)
{
    /* That the object is gone shows nothing about a DELETE that was plainly refused. */
    bool refused_delete = operation->kind == CALL_DELETE &&
                          operation_has(operation, SIGN_REFUSED) &&
                          !operation_has(operation, SIGN_DOUBT);
    return operation_has(operation, SIGN_RAN) ||
           (operation->basis == BASIS_PROOF && !refused_delete) ||
           (operation->basis == BASIS_KEY && !operation_has(operation, SIGN_KEY_CONFLICT));
}

static Millis last_chance_to_run(const Operation *operation)
{
    Millis last_attempt =
        operation->in_flight > 0 ? operation->silence_at : operation->last_attempt_at;
    return MAX(operation->retry_until, last_attempt);
}

typedef struct {
    State state;
    Source resolved_by;
} Standing;

/* The order of these tests is the order of authority. */
static Standing standing_of(const Operation *operation)
{
    bool in_doubt = operation_has(operation, SIGN_DOUBT);
    bool idle = operation->in_flight == 0;

    if (has_evidence_of_running(operation))
        return (Standing){STATE_EXECUTED, operation->evidence_source};
    if (operation_has(operation, SIGN_KEY_REFUSED) ||
        (operation_has(operation, SIGN_REFUSED) && !in_doubt && idle))
        return (Standing){STATE_REFUSED, SOURCE_RESPONSE};
    if (operation->basis == BASIS_DECISION)
        return (Standing){STATE_EXECUTED, SOURCE_DECISION};
    if (operation->declared_absent_at > operation->last_attempt_at)
        return (Standing){STATE_ABSENT, SOURCE_DECISION};
    if (operation->basis == BASIS_KEY || operation_has(operation, SIGN_STRAY_OBJECT))
        return (Standing){STATE_REVIEW, SOURCE_NONE};
    if (in_doubt && operation->searched_through >= last_chance_to_run(operation))
        return operation->verdict == VERDICT_ABSENT ? (Standing){STATE_ABSENT, SOURCE_OBJECT_LIST}
                                                    : (Standing){STATE_REVIEW, SOURCE_NONE};
    if (in_doubt)
        return (Standing){STATE_UNKNOWN, SOURCE_NONE};
    /* Closeout saw every attempt itself, none ran, and there will be no more. */
    if (operation->way != WAY_RECORDED && idle &&
        operation_has(operation, SIGN_HALTED | SIGN_EXPIRED))
        return (Standing){STATE_ABSENT, SOURCE_RESPONSE};
    return (Standing){STATE_PENDING, SOURCE_NONE};
}

static Result result_of(const Operation *operation)
{
    if (operation->outcome)
        return operation->outcome;
    /* That an operator knows it ran does not say that the payment went through. */
    return operation->kind == CALL_COLLECT ? RESULT_PROCESSING : RESULT_SUCCEEDED;
}

static void raise_findings(const Operation *operation, Result before, const Moment *moment)
{
    const char *object = operation->object_id ? operation->object_id : "the call";
    bool unexpected = before == RESULT_NONE
                          ? operation_has(operation, SIGN_WAS_CLOSED) || operation->superseded_by
                          : before == RESULT_FAILED && operation->superseded_by;
    if (unexpected && operation->resolved_by != SOURCE_DECISION)
        findings_add(moment->findings, FINDING_LATE_EFFECT, operation->id, "", operation->object_id,
                     "%s took effect at Stripe after its operation had been %s.", object,
                     operation->superseded_by ? "replaced" : "closed as not having happened");
    if (before == RESULT_SUCCEEDED && operation->result == RESULT_FAILED)
        findings_add(moment->findings, FINDING_REVERSAL, operation->id, "", operation->object_id,
                     "%s had succeeded, and has now failed.", object);
}

static Millis sooner(Millis a, Millis b)
{
    return a && b ? MIN(a, b) : a + b;
}

static void set_timers(Operation *operation, const Moment *moment)
{
    bool unknown = operation->state == STATE_UNKNOWN;
    bool closeout_sends = operation->way != WAY_RECORDED;

    if (closeout_sends ? operation->in_flight == 0 : operation->state != STATE_PENDING)
        operation->silence_at = 0;
    if (operation->in_flight > 0 || !operation_resend_can_help(operation, operation->send_at))
        operation->send_at = 0;
    bool can_expire = closeout_sends && operation->state == STATE_PENDING &&
                      !operation_has(operation, SIGN_EXPIRED);
    operation->due_at = sooner(sooner(operation->silence_at, operation->send_at),
                               can_expire ? operation->retry_until : 0);

    operation->settles_at = unknown ? last_chance_to_run(operation) + moment->settle_after : 0;
    if (!unknown)
        operation->next_check = 0;
    else if (!operation->next_check)
        operation->next_check = moment->now + FIRST_CHECK_AFTER;
}

static void set_concerns(Operation *operation)
{
    State state = operation->state;
    bool on_its_way =
        state == STATE_PENDING && (operation->in_flight > 0 || operation->way == WAY_RECORDED);
    bool absent_for_now = state == STATE_ABSENT && operation_has(operation, SIGN_MET_500) &&
                          operation->repeat != REPEAT_REFUSED &&
                          operation->resolved_by != SOURCE_DECISION && !operation->superseded_by;
    operation->at_risk =
        operation->moves_money && (state == STATE_UNKNOWN || state == STATE_REVIEW);
    operation->blocks_close = operation->at_risk || (operation->moves_money && on_its_way);
    operation->needs_decision = operation->moves_money && (state == STATE_REVIEW || absent_for_now);
}

void operation_derive(Operation *operation, const Moment *moment)
{
    Standing standing = standing_of(operation);
    Result before = operation->result;
    Result result = RESULT_NONE;
    if (standing.state == STATE_EXECUTED)
        result = result_of(operation);

    operation->resolved_by = standing.resolved_by;
    if (standing.state != operation->state || result != before) {
        if (standing.state != operation->state)
            operation->resolved_at = standing.resolved_by ? moment->now : 0;
        operation->state = standing.state;
        operation->result = result;
        operation->changed_at = moment->now;
        operation->version++;
        /* The operator who allowed a replacement had not seen this. */
        operation->signs &= ~SIGN_RELEASED;
        if (result)
            raise_findings(operation, before, moment);
    }
    if (operation->state == STATE_ABSENT || operation->state == STATE_REFUSED)
        operation->signs |= SIGN_WAS_CLOSED;

    operation->follows = operation->kind == CALL_CREATE
                             ? operation->basis != BASIS_NONE
                             : operation->kind == CALL_DELETE && operation->basis != BASIS_PROOF;
    set_timers(operation, moment);
    set_concerns(operation);
}
