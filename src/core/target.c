/* Facts about the object that an action acts on. An action carries no stamp, and after a 500 its
 * events may carry no key, so the object's own state has to tell whether it ran. */
#include "core/state.h"

/* Event times are whole seconds. */
static bool is_since_first_attempt(const Operation *operation, const Event *event)
{
    return event->created + SECOND > operation->first_sent_at;
}

static bool is_anothers(const Operation *operation, const Event *event)
{
    return event->idempotency_key && !operation_caused(operation, event);
}

/* An intent keeps showing a decline from before this confirm, which says nothing about it. */
static bool may_be_an_earlier_failure(const Operation *operation, const Sighting *sighting)
{
    const Event *event = sighting->event;
    if (sighting->final || (sighting->result != RESULT_FAILED && !sighting->tells_of_failure))
        return false;
    if (!event)
        return sighting->read_at < operation->first_sent_at;
    return is_anothers(operation, event) ? event->created <= operation->first_sent_at
                                         : !is_since_first_attempt(operation, event);
}

void operation_follow_payment(Operation *operation, const Sighting *sighting, const Moment *moment)
{
    /* A thin event only names the object, which is then read. */
    if (!sighting->status || may_be_an_earlier_failure(operation, sighting))
        return;
    operation_take_news(operation, sighting);
    if (sighting->tells_of_failure && sighting->result != RESULT_FAILED)
        operation->signs |= SIGN_PAYMENT_FAILED;
    if (sighting->result != RESULT_SUCCEEDED || operation_has(operation, SIGN_TARGET_PAID))
        return;

    /* Whoever paid it, the money has moved, and an operator who allowed a replacement had not
     * seen that. */
    operation->signs = (operation->signs | SIGN_TARGET_PAID) & ~SIGN_RELEASED;
    /* Its own result stays, so only the version can tell an operator whose dialog is open. */
    if (operation->outcome == RESULT_FAILED || operation->state == STATE_REFUSED ||
        operation->state == STATE_ABSENT)
        operation->version++;
    if (operation->moves_money && operation->superseded_by &&
        !operation_has(operation, SIGN_CONTINUED))
        operation_raise_late_effect(operation, moment);
}

static bool shows_a_decline(const Operation *operation, const Sighting *sighting, Effect effect)
{
    return operation->kind == CALL_COLLECT && effect == EFFECT_SHOWN &&
           sighting->result == RESULT_FAILED && !sighting->final;
}

static void note_event(Operation *operation, const Sighting *sighting, Effect effect)
{
    const Event *event = sighting_event(sighting);
    if (operation_caused(operation, event)) {
        if (effect == EFFECT_SHOWN && operation->kind == CALL_ACTION)
            operation->outcome = RESULT_SUCCEEDED;
        return;
    }
    bool is_since = is_since_first_attempt(operation, event);
    if (is_since)
        operation->signs |= SIGN_TARGET_TOUCHED;
    if (!is_anothers(operation, event) || (effect != EFFECT_SHOWN && effect != EFFECT_UNCLEAR))
        return;
    /* A payment can be tried many times. Neither an earlier try nor an intent's decline keeps
     * Stripe from running this one late. */
    if (is_since || operation->kind != CALL_COLLECT)
        operation->signs |=
            shows_a_decline(operation, sighting, effect) ? SIGN_OTHERS_DECLINED : SIGN_OTHERS_ACTED;
}

/* What an effect that shows is worth, given a call of the same kind on the same object. */
static Effect beside_rival(const Operation *operation, const Operation *rival,
                           const Sighting *sighting)
{
    bool ran = rival->state == STATE_EXECUTED && rival->basis > BASIS_DECISION;
    bool is_recent = rival->last_attempt_at >= operation->first_sent_at;
    if (rival->state == STATE_PENDING && !operation_never_ran(rival))
        return EFFECT_NONE;
    if (operation->repeat == REPEAT_POSSIBLE)
        return rival->at_risk || (rival->state == STATE_EXECUTED && is_recent) ? EFFECT_UNCLEAR
                                                                               : EFFECT_SHOWN;
    /* One decline cannot answer for two confirms, and the one that has not run may yet be paid. */
    bool is_unproven = rival->at_risk || (rival->state == STATE_EXECUTED && !ran);
    if (is_unproven && sighting->result == RESULT_FAILED && !sighting->final)
        return EFFECT_ABSENT;
    /* Stripe allows it only once, and the rival is the call that did it. */
    bool explains = rival->outcome == RESULT_FAILED
                        ? is_recent && sighting->result == RESULT_FAILED
                        : is_recent || rival->outcome != RESULT_PROCESSING;
    return ran && explains ? EFFECT_ABSENT : EFFECT_SHOWN;
}

static Effect beside_others(const Operation *operation, const Sighting *sighting,
                            const GPtrArray *others)
{
    Effect effect = EFFECT_SHOWN;
    if (operation->repeat == REPEAT_HARMLESS)
        return effect;
    EACH (const Operation, other, others) {
        if (other != operation && other->repeat == operation->repeat &&
            same(other->path, operation->path) && same(other->account, operation->account))
            effect = MIN(effect, beside_rival(operation, other, sighting));
    }
    return effect;
}

Effect operation_saw_target(Operation *operation, const Sighting *sighting, Effect effect,
                            const GPtrArray *others, const Moment *moment)
{
    if (sighting_event(sighting)) {
        note_event(operation, sighting, effect);
        operation_derive(operation, moment);
        return EFFECT_NONE;
    }
    if (sighting->source != SOURCE_OBJECT_LIST || !sighting->read_at ||
        !operation_awaits_its_target(operation))
        return EFFECT_NONE;
    if (shows_a_decline(operation, sighting, effect) &&
        operation_has(operation, SIGN_OTHERS_DECLINED))
        effect = EFFECT_ABSENT;
    if (effect == EFFECT_SHOWN)
        effect = beside_others(operation, sighting, others);

    Millis through = MIN(sighting->read_at, moment->now) - moment->settle_after;
    if (effect == EFFECT_NONE || (effect != EFFECT_SHOWN && through < operation->target_through))
        return EFFECT_NONE;
    operation->effect = effect;
    operation->target_through = MAX(operation->target_through, through);
    if (operation_is_shown_by_target(operation)) {
        operation->object_type = operation_keep(operation, sighting->type);
        operation->evidence_id = NULL;
        operation_take_news(operation, sighting);
    }
    operation_derive_from_nothing_new(operation, moment);
    return effect;
}

void operation_priced(Operation *operation, int64_t amount, const char *currency)
{
    /* Nothing is left to refund or capture once the call itself has run. */
    if (operation->amount == NO_AMOUNT && amount > 0)
        operation->amount = amount;
    if (!operation->currency)
        operation->currency = operation_keep(operation, currency);
}
