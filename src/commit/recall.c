#include "commit/recall.h"

#include "commit/match.h"
#include "commit/targets.h"

/* The objects on which every operation matters: one that was read before a replacement, and the
 * target of an action in doubt, whose state another action may explain. */
static GPtrArray *contested_objects(const Batch *batch)
{
    GPtrArray *objects = g_ptr_array_new();
    EACH (const Change, change, batch->changes) {
        if (!change->proposal || !change->evidence)
            continue;
        EACH (const Sighting, reading, change->evidence->sightings)
            g_ptr_array_add(objects, (char *)reading->id);
    }
    EACH (const Operation, operation, batch->operations) {
        if (batch->sightings->len > 0 && operation_awaits_its_target(operation) &&
            operation->repeat != REPEAT_HARMLESS)
            g_ptr_array_add(objects, (char *)operation->target_id);
    }
    return objects;
}

/* A replacement and what it replaced are judged together, so both must be locked. */
static GPtrArray *incomplete_references(const Batch *batch)
{
    GPtrArray *references = g_ptr_array_new();
    EACH (const Operation, operation, batch->operations) {
        if ((operation->supersedes && !batch_find(batch, operation->supersedes)) ||
            (operation->superseded_by && !batch_find(batch, operation->superseded_by)))
            g_ptr_array_add(references, (char *)operation->reference);
    }
    return references;
}

/* A resend's reference and account are known only once its operation has been locked. */
static GPtrArray *resends_of(const Batch *batch)
{
    GPtrArray *resends = g_ptr_array_new();
    EACH (const Change, change, batch->changes) {
        Operation *subject =
            change->attempt_timeout ? batch_find(batch, change->operation_id) : NULL;
        if (subject && subject->send_at)
            g_ptr_array_add(resends, subject);
    }
    return resends;
}

static bool recall_relatives(Batch *batch, const GPtrArray *resends, Memory *memory, Error *error)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) objects = contested_objects(batch);
    g_autoptr(GPtrArray) references = incomplete_references(batch);
    if (objects->len + references->len + resends->len == 0)
        return true;
    const FoundOperations *rivals = operations_send_lock_rivals(batch->db, objects, none);
    const FoundOperations *relatives =
        references->len > 0
            ? operations_send_lock(batch->db, &(OperationNames){none, none, references, none})
            : NULL;
    *memory = restore_send_questions(batch, resends);
    if (!db_sync(batch->db, error))
        return false;
    batch_hold(batch, rivals);
    batch_hold(batch, relatives);
    return true;
}

/* `latecomers` are the calls that may have reached Stripe before their record. */
static bool recall_evidence(Batch *batch, const GPtrArray *latecomers, const GPtrArray *proposals,
                            Error *error)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    g_autoptr(GPtrArray) stamps = g_ptr_array_new();
    EACH (const Operation, call, latecomers) {
        g_ptr_array_add(keys, (char *)call->idempotency_key);
        g_ptr_array_add(stamps, (char *)call->id);
    }
    g_autoptr(GPtrArray) target_ids = targets_to_recall(batch, proposals);
    const Recall *events = mirror_send_recall_events(batch->db, keys, stamps);
    const Recall *objects = mirror_send_recall_objects(batch->db, none, stamps);
    const Recall *targets = mirror_send_recall_objects(batch->db, target_ids, none);
    if ((events || targets) && !db_sync(batch->db, error))
        return false;
    batch->targets = mirror_recalled(targets);
    if (events)
        batch->earlier =
            match_read_recalled(batch, mirror_recalled(events), mirror_recalled(objects));
    return true;
}

bool recall(Batch *batch, const Sought *sought, const Locks *locks, Error *error)
{
    g_autoptr(GPtrArray) resends = resends_of(batch);
    Memory about_resends = {0};
    if (!recall_relatives(batch, resends, &about_resends, error))
        return false;

    g_autoptr(GPtrArray) latecomers = g_ptr_array_new();
    restore_forgotten(batch, sought->proposals, locks->memory, latecomers);
    restore_forgotten(batch, resends, about_resends, latecomers);
    /* A call that was recorded while the events were still being read may be a forgotten one. */
    EACH (Operation, resend, resends) {
        if (resend->attempts == 0)
            g_ptr_array_add(latecomers, resend);
    }
    EACH (Operation, proposal, sought->proposals) {
        if (operation_may_predate_its_record(proposal))
            g_ptr_array_add(latecomers, proposal);
    }
    return recall_evidence(batch, latecomers, sought->proposals, error);
}
