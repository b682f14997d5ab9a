/* The objects that operations act on: what they show of an action, and what amount they give it. */
#include "base/json.h"
#include "base/json_write.h"
#include "commit/batch.h"
#include "stripe/describe.h"
#include "stripe/target.h"

void batch_read_what_it_acts_on(Batch *batch, const Operation *operation)
{
    bool in_doubt = operation->state == STATE_UNKNOWN;
    g_autofree char *path = NULL;
    const char *id = operation->target_id;
    if (in_doubt && operation_is_half_done(operation)) {
        id = operation->object_id;
        path = call_object_path(operation, id);
    } else if (operation_awaits_its_target(operation) ||
               (in_doubt && (operation->kind == CALL_DELETE ||
                             (operation_is_unpriced(operation) && operation->checks <= 1)))) {
        path = call_target_path(operation);
    }
    if (path)
        batch_fetch(batch, operation->account, path, operation->expected_type, id, 0)
            ->for_operation = true;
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

void batch_show_target(Batch *batch, Operation *operation, const Sighting *sighting)
{
    if (operation->repeat == REPEAT_UNKNOWN || operation_has(operation, SIGN_RAN) ||
        !operation_targets(operation, sighting))
        return;
    g_autoptr(cJSON) target = sighting->data.data ? json_parse(sighting->data) : NULL;
    Effect shown = sighting->unreadable ? EFFECT_UNREADABLE : EFFECT_NONE;
    if (target) {
        shown = target_effect(operation, target);
        price(operation, target);
    }
    Effect counted =
        operation_saw_target(operation, sighting, shown, batch->operations, &batch->moment);
    if (counted)
        note_reading(batch, operation, sighting, counted);
    /* An event shows the object as it once was, so only a read settles anything. */
    if (shown == EFFECT_SHOWN && sighting_event(sighting))
        batch_read_what_it_acts_on(batch, operation);
}

static bool wants_its_target(const Held *held)
{
    const Operation *operation = held->operation;
    if (!operation->target_id)
        return false;
    if (held->is_new)
        return operation->repeat != REPEAT_UNKNOWN || operation_is_unpriced(operation);
    return operation->at_risk && operation_is_unpriced(operation);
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

bool batch_recall_targets(Batch *batch, Error *error)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    EACH (const Held, held, batch->held) {
        if (wants_its_target(held))
            g_ptr_array_add(ids, (char *)held->operation->target_id);
    }
    if (ids->len == 0)
        return true;
    const DbRows *stored = db_query(batch->db, SQL_MIRROR_RECALL_OBJECTS,
                                    DB_ARGS(db_texts(ids), db_texts(none)), error);
    for (int row = 0; row < db_count(stored); row++) {
        g_autoptr(cJSON) target = json_parse(bytes_of(db_get_text(stored, row, "data")));
        EACH (const Held, held, batch->held) {
            if (wants_its_target(held) &&
                same(held->operation->target_id, json_string(target, "id")) &&
                same(held->operation->account, db_get_text(stored, row, "account")))
                take_stored_target(held, target);
        }
    }
    return stored != NULL;
}
