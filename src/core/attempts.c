/* Facts about sending: the record, attempts, and silence. */
#include "core/backoff.h"
#include "core/state.h"

#define FIRST_RESEND_AFTER (SECOND / 2)
#define LONGEST_RESEND_PAUSE (5 * MINUTE)

/* Time for an attempt that ends at its deadline to be committed. */
#define COMMIT_ALLOWANCE (3 * SECOND)

static void await_report(Operation *operation, Millis since)
{
    operation->silence_at = MIN(since + SILENCE_LIMIT, operation->retry_until);
}

void operation_recorded(Operation *operation, const Moment *moment)
{
    operation_unlink(operation);
    if (operation->way == WAY_RECORDED)
        await_report(operation, operation->first_sent_at);
    if (operation->way == WAY_SENT)
        operation->send_at = moment->now;
    /* Nobody will report how the caller's own attempt ended. */
    if (operation->way == WAY_SENT && operation_was_sent_unrecorded(operation))
        operation->signs |= SIGN_DOUBT;
    operation_derive(operation, moment);
    operation_time_passed(operation, moment);
}

void operation_restored(Operation *operation, Millis first_seen, const Moment *moment)
{
    operation->first_sent_at = MIN(first_seen, moment->now - 1);
    operation->retry_until = operation->first_sent_at;
    /* Stripe has shown that it ran, so finding no object could not mean that it did not. */
    operation->listable = false;
    operation->asked_amount = NO_AMOUNT;
    operation->asked_currency = NULL;
    operation->signs |= SIGN_RESTORED | SIGN_DOUBT | SIGN_HALTED | SIGN_EXPIRED;
    operation_unlink(operation);
    operation_derive(operation, moment);
}

void operation_postponed(Operation *operation, Millis until, const Moment *moment)
{
    operation->send_at = until;
    operation_derive(operation, moment);
}

void operation_answered(Operation *operation, const Moment *moment)
{
    operation->signs |= SIGN_ANSWERED;
    operation_derive(operation, moment);
}

void operation_asked_again(Operation *operation, const Moment *moment)
{
    operation->signs &= ~SIGN_ANSWERED;
    operation_derive(operation, moment);
}

bool operation_time_passed(Operation *operation, const Moment *moment)
{
    bool silent = operation->silence_at && operation->silence_at <= moment->now;
    if (silent) {
        operation->signs |= SIGN_DOUBT;
        operation->in_flight = 0;
        operation->last_attempt_at = MAX(operation->last_attempt_at, operation->silence_at);
        if (operation->way == WAY_SENT)
            operation->send_at = moment->now;
    }
    if (moment->now >= operation->retry_until)
        operation->signs |= SIGN_EXPIRED;
    operation_derive(operation, moment);
    return silent;
}

void operation_attempt_began(Operation *operation, Millis deadline, const Moment *moment)
{
    /* What this attempt does is no surprise, whatever became of the ones before it. */
    operation->signs &= ~SIGN_WAS_CLOSED;
    operation->attempts++;
    operation->in_flight++;
    operation->last_attempt_at = MAX(operation->last_attempt_at, moment->now);
    operation->silence_at = MAX(operation->silence_at, deadline + COMMIT_ALLOWANCE);
    operation_derive(operation, moment);
}

static void note_execution(Operation *operation, const Reply *reply, const Moment *moment)
{
    Sighting object = {.type = operation->expected_type,
                       .id = operation->kind == CALL_CREATE ? NULL : operation->target_id,
                       .amount = NO_AMOUNT};
    /* A declined invoice payment carries an intent, but the invoice is what was acted on. */
    if (reply->object && (reply->status != 402 || !object.id || same(reply->object->id, object.id)))
        object = *reply->object;
    object.source = SOURCE_RESPONSE;
    if (reply->has_error)
        object.result = object.call_result = RESULT_FAILED;
    else if (operation->kind == CALL_ACTION || operation->kind == CALL_DELETE)
        object.call_result = RESULT_SUCCEEDED;

    if (object.id)
        operation_link(operation, &object, BASIS_PROOF, moment);
    else if (!operation->evidence_source)
        operation->evidence_source = SOURCE_RESPONSE;
    operation->signs |=
        SIGN_RAN | (reply->has_error ? SIGN_DECLINED : 0) | (reply->unheard ? 0 : SIGN_ANSWERED);
}

static void count_ending(Operation *operation, const Reply *reply, const Moment *moment)
{
    operation->replays += reply->replayed;
    if (operation->way == WAY_RECORDED) {
        operation->attempts++;
        await_report(operation, moment->now);
    } else {
        operation->in_flight = MAX(operation->in_flight - 1, 0);
    }
    if (operation->way == WAY_SENT) {
        Millis pause = backoff(operation->attempts, FIRST_RESEND_AFTER, LONGEST_RESEND_PAUSE);
        operation->send_at = moment->now + with_jitter(pause, moment->chance);
    }
}

ReplyClass operation_attempt_ended(Operation *operation, const Reply *reply, const Moment *moment)
{
    static const int64_t signs_of[REPLY_KEY_REFUSED + 1] = {
        [REPLY_IN_DOUBT] = SIGN_DOUBT,
        [REPLY_STAYS_IN_DOUBT] = SIGN_DOUBT | SIGN_RESEND_POINTLESS,
        [REPLY_KEY_CONFLICT] = SIGN_DOUBT | SIGN_RESEND_POINTLESS | SIGN_KEY_CONFLICT,
        [REPLY_REFUSED] = SIGN_REFUSED,
        [REPLY_KEY_REFUSED] = SIGN_KEY_REFUSED | SIGN_RESEND_POINTLESS,
    };
    ReplyClass class = reply_classify(operation, reply);
    int64_t signs_before = operation->signs;
    operation->signs |= signs_of[class];
    /* If Stripe saved the refusal, one more resend brings its replay, which shows that no earlier
     * attempt ran. A second fresh refusal means that nothing was saved. */
    bool refused_again = signs_before & SIGN_REFUSED && !reply->reported_before;
    if (class == REPLY_REFUSED && (refused_again || !operation_has_failures_saved(operation)))
        operation->signs |= SIGN_RESEND_POINTLESS;
    if (reply->replayed && operation->way != WAY_RECORDED && operation->attempts == 1)
        operation->signs |= SIGN_KEY_IS_OLDER;
    if (class == REPLY_EXECUTED)
        note_execution(operation, reply, moment);
    if (reply->status == 500) {
        operation->signs |= SIGN_MET_500;
        if (!operation->first_500_at)
            operation->first_500_at = moment->now;
    }
    operation->last_status = reply->status;
    /* A later attempt reopens what a search or an operator has closed; a mere repeat must not. */
    if (!reply->reported_before || operation->signs != signs_before)
        operation->last_attempt_at = MAX(operation->last_attempt_at, moment->now);
    if (!reply->reported_before)
        count_ending(operation, reply, moment);
    operation_derive(operation, moment);
    return class;
}
