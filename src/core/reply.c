#include "core/reply.h"

const char *const reply_class_names[] = {"executed",       "nothing_learned", "in_doubt",
                                         "stays_in_doubt", "key_conflict",    "refused",
                                         "key_refused"};

static bool never_started(const Operation *operation, const Reply *reply)
{
    /* An SDK retries unseen, so an app's 403 may follow an attempt that ran before the key lost
     * its permission. */
    return reply->not_sent || reply->status == 401 || reply->status == 429 ||
           (reply->status == 400 &&
            (same(reply->error_code, "rate_limit") || same(reply->error_type, "rate_limit"))) ||
           (reply->status == 403 && operation->way == WAY_RECORDED);
}

static bool is_refusal(const Reply *reply)
{
    return reply->status / 100 == 4 && reply->has_error && reply->status != 408 &&
           reply->status != 409 && reply->status != 424 &&
           !same(reply->error_code, "idempotency_key_in_use") &&
           reply->should_retry != SHOULD_RETRY_YES;
}

/* On v1, a 409 means only that an earlier attempt is still running. */
static bool is_key_conflict(const Operation *operation, const Reply *reply)
{
    return same(reply->error_type, "idempotency_error") &&
           !same(reply->error_code, "idempotency_key_in_use") &&
           (reply->status != 409 || operation_is_v2(operation));
}

ReplyClass reply_classify(const Operation *operation, const Reply *reply)
{
    if ((reply->status / 100 == 2 && reply->whole_body) || (reply->has_error && reply->object))
        return REPLY_EXECUTED;
    if (never_started(operation, reply))
        return REPLY_NOTHING_LEARNED;
    /* A corrected request conflicts with the refusal that Stripe saved, so it cannot have run. */
    if (is_key_conflict(operation, reply))
        return operation_has(operation, SIGN_KEY_INHERITED) ? REPLY_KEY_REFUSED
                                                            : REPLY_KEY_CONFLICT;
    /* The SDK's own unseen retry is told that the object is gone. */
    if (operation->kind == CALL_DELETE && operation->way == WAY_RECORDED && reply->status == 404)
        return REPLY_STAYS_IN_DOUBT;
    if (is_refusal(reply)) {
        bool saved =
            operation_has_failures_saved(operation) && (reply->replayed || reply->status == 402);
        return saved ? REPLY_KEY_REFUSED : REPLY_REFUSED;
    }
    /* Stripe also says "do not retry" on a success, whose cut-off body a resend would bring. */
    bool told_to_stop = reply->status >= 500 && reply->should_retry == SHOULD_RETRY_NO;
    bool saved_500 =
        reply->status == 500 && reply->replayed && operation_has_failures_saved(operation);
    return told_to_stop || saved_500 ? REPLY_STAYS_IN_DOUBT : REPLY_IN_DOUBT;
}
