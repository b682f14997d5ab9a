#include "core/operation.h"

const char *const way_names[] = {"recorded", "sent", "gateway"};
const char *const call_kind_names[] = {"create", "action", "collect", "delete", "other"};
const char *const repeat_names[] = {NULL, "refused", "harmless", "possible"};
const char *const state_names[] = {"pending", "unknown", "executed", "refused", "absent", "review"};
const char *const basis_names[] = {NULL, "decision", "key", "proof"};
const char *const verdict_names[] = {NULL,         "absent",     "unlistable",
                                     "unreadable", "look_alike", "too_old"};

Operation *operation_new(void)
{
    Operation *operation = g_new0(Operation, 1);
    operation->asked_amount = operation->amount = NO_AMOUNT;
    operation->strings = g_string_chunk_new(512);
    return operation;
}

Operation *operation_copy(const Operation *operation)
{
    Operation *copy = g_memdup2(operation, sizeof *operation);
    copy->strings = g_string_chunk_new(512);
    const char **texts[] = {
        &copy->id,
        &copy->reference,
        &copy->supersedes,
        &copy->method,
        &copy->path,
        &copy->account,
        &copy->stripe_version,
        &copy->idempotency_key,
        &copy->params,
        &copy->secrets_hash,
        &copy->body,
        &copy->metadata_key,
        &copy->target_id,
        &copy->expected_type,
        &copy->list,
        &copy->asked_currency,
        &copy->object_id,
        &copy->object_type,
        &copy->object_status,
        &copy->currency,
        &copy->evidence_id,
        &copy->superseded_by,
        &copy->request_hash,
        &copy->given_key,
        &copy->target_before,
        &copy->look_alike,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = operation_keep(copy, *texts[i]);
    return copy;
}

void operation_free(Operation *operation)
{
    if (operation)
        g_string_chunk_free(operation->strings);
    g_free(operation);
}

const char *operation_keep(Operation *operation, const char *text)
{
    return text ? g_string_chunk_insert(operation->strings, text) : NULL;
}

bool operation_is_v2(const Operation *operation)
{
    return g_str_has_prefix(operation->path, "/v2/");
}

Millis operation_longest_retry_window(const Operation *operation)
{
    return operation_is_v2(operation) ? 29 * DAY : 23 * HOUR;
}

bool operation_bars_replacement(const Operation *operation)
{
    if (operation_has(operation, SIGN_RELEASED))
        return false;
    bool came_to_nothing =
        operation->state == STATE_REFUSED || operation->result == RESULT_FAILED ||
        (operation->state == STATE_ABSENT && !operation_has(operation, SIGN_MET_500));
    return !came_to_nothing || operation_has(operation, SIGN_STRAY_OBJECT);
}

bool operation_key_is_live(const Operation *operation, Millis now)
{
    return now < operation->retry_until && !operation_has(operation, SIGN_HALTED | SIGN_EXPIRED);
}

bool operation_resend_can_help(const Operation *operation, Millis now)
{
    return operation_is_open(operation) && operation_key_is_live(operation, now) &&
           !operation_has(operation, SIGN_RESEND_POINTLESS);
}

bool operation_answers_with_its_object(const Operation *operation)
{
    bool saved_500 = operation_has(operation, SIGN_MET_500) && !operation_is_v2(operation);
    bool readable =
        operation->object_type && operation->kind != CALL_DELETE && operation->kind != CALL_OTHER;
    return operation->way == WAY_GATEWAY && operation->state == STATE_EXECUTED && readable &&
           !operation->superseded_by && (saved_500 || operation->resolved_by == SOURCE_DECISION);
}

const char *operation_next_action(const Operation *operation, Millis now)
{
    switch (operation->state) {
    case STATE_PENDING:
    case STATE_UNKNOWN:
        if (operation->way == WAY_SENT || operation->in_flight > 0 ||
            !operation_resend_can_help(operation, now))
            return "wait";
        return operation->state == STATE_PENDING ? "send" : "resend";
    case STATE_EXECUTED:
        return operation->has_open_finding ? "decide" : "none";
    case STATE_REFUSED:
        return "none";
    case STATE_ABSENT:
    case STATE_REVIEW:
        break;
    }
    bool decided = operation->resolved_by == SOURCE_DECISION || operation->superseded_by;
    return decided && operation->state == STATE_ABSENT ? "none" : "decide";
}
