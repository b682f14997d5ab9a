#include "commit/targets.h"

#include "base/json.h"
#include "base/json_write.h"
#include "commit/erased.h"
#include "stripe/describe.h"
#include "stripe/target.h"

static void fetch(Batch *batch, const Operation *operation, const char *path, const char *id)
{
    batch_fetch(batch, (Fetch){.account = operation->account,
                               .path = path,
                               .type = operation->expected_type,
                               .id = id,
                               .for_operation = true});
}

void batch_read_what_it_acts_on(Batch *batch, const Operation *operation)
{
    bool in_doubt = operation->state == STATE_UNKNOWN;
    g_autofree char *path = NULL;
    const char *id = operation->target_id;
    if (in_doubt && operation_is_half_done(operation)) {
        id = operation->object_id;
        path = call_object_path(operation, id);
    } else if (operation_has_object_to_read(operation) ||
               (in_doubt && operation_is_unpriced(operation) && operation->checks <= 1)) {
        path = call_target_path(operation);
    }
    if (path)
        fetch(batch, operation, path, id);
}

void batch_refresh_target(Batch *batch, const Operation *operation)
{
    g_autofree char *path = call_target_path(operation);
    Millis at_stripe = batch->moment.now + stripe_clock_lead(batch->setting->stripe);
    if (path)
        batch_fetch(batch,
                    (Fetch){.account = operation->account,
                            .path = path,
                            .type = operation->expected_type,
                            .id = operation->target_id,
                            .not_before = version_outranked_at(version_of_event(at_stripe, 0))});
}

static void price(Operation *operation, const cJSON *target)
{
    if (operation_is_unpriced(operation))
        operation_priced(operation, target_amount(operation, target),
                         json_string(target, "currency"));
}

static void note_reading(Batch *batch, const Operation *operation, const Sighting *sighting,
                         Effect effect)
{
    GString *detail = json_new_object();
    json_put_string(detail, "object", sighting->id);
    json_put_string(detail, "object_type", sighting->type);
    json_put_string(detail, "status", sighting->status);
    json_put_string(detail, "effect", effect_names[effect]);
    /* The target is read again and again, and only what it changes is news. */
    g_autofree char *subject =
        g_strconcat(effect_names[effect], " ", state_names[operation->state], NULL);
    batch_note(batch, operation->id, "target", subject, detail);
}

void targets_show(Batch *batch, Operation *operation, const Sighting *sighting)
{
    if (operation->repeat == REPEAT_UNKNOWN || operation_has(operation, SIGN_RAN) ||
        !operation_targets(operation, sighting))
        return;
    g_autoptr(cJSON) target = sighting->data.data ? json_parse(sighting->data) : NULL;
    Effect shown = sighting->unreadable ? EFFECT_UNREADABLE : EFFECT_NONE;
    if (target) {
        bool is_erased =
            operation_has(operation, SIGN_ERASED) || batch_is_erased(batch, sighting->id);
        shown = is_erased ? target_effect_when_erased(operation, target)
                          : target_effect(operation, target);
        if (shown == EFFECT_SHOWN && !sighting_event(sighting) &&
            target_may_show_an_earlier_decline(operation, target, batch->operations,
                                               stripe_clock_lead(batch->setting->stripe)))
            shown = EFFECT_ABSENT;
        price(operation, target);
    }
    /* An expanded read is undated, and is judged as it is, whatever Stripe has left out. */
    bool is_plain_read = target && sighting->read_at && !sighting->undated;
    const char *expansion = is_plain_read && operation_awaits_its_target(operation)
                                ? target_expansion(operation, target)
                                : NULL;
    if (expansion) {
        g_autofree char *plain = call_target_path(operation);
        g_autofree char *expanded = g_strconcat(plain, EXPANSION_QUERY, expansion, NULL);
        fetch(batch, operation, expanded, operation->target_id);
        return;
    }
    Effect counted =
        operation_saw_target(operation, sighting, shown, batch->operations, &batch->moment);
    if (counted)
        note_reading(batch, operation, sighting, counted);
    /* An event shows the object as it once was, so only a read settles anything. */
    if (shown == EFFECT_SHOWN && sighting_event(sighting))
        batch_read_what_it_acts_on(batch, operation);
}

static bool wants_its_target(const Operation *operation, bool is_new)
{
    if (!operation->target_id)
        return false;
    if (is_new)
        return operation->repeat != REPEAT_UNKNOWN || operation_is_unpriced(operation);
    return operation->at_risk && operation_is_unpriced(operation);
}

GPtrArray *targets_to_recall(const Batch *batch, const GPtrArray *proposals)
{
    GPtrArray *ids = g_ptr_array_new();
    EACH (const Operation, proposal, proposals) {
        if (wants_its_target(proposal, true))
            g_ptr_array_add(ids, (char *)proposal->target_id);
    }
    EACH (const Held, held, batch->held) {
        if (wants_its_target(held->operation, held->is_new))
            g_ptr_array_add(ids, (char *)held->operation->target_id);
    }
    return ids;
}

static void take_stored_target(const Held *held, const cJSON *target)
{
    Operation *operation = held->operation;
    price(operation, target);
    /* If the call went out before its record, the stored copy may already show its effect. */
    if (!held->is_new || operation->repeat == REPEAT_UNKNOWN ||
        operation_was_sent_unrecorded(operation))
        return;
    g_autofree char *mark = target_mark(operation, target);
    operation->target_before = operation_keep(operation, mark);
}

void targets_take_stored(Batch *batch)
{
    if (!batch->targets)
        return;
    EACH (const Recalled, stored, batch->targets) {
        g_autoptr(cJSON) target = json_parse(stored->text);
        EACH (const Held, held, batch->held) {
            if (wants_its_target(held->operation, held->is_new) &&
                same(held->operation->target_id, json_string(target, "id")) &&
                same(held->operation->account, stored->account))
                take_stored_target(held, target);
        }
    }
}
