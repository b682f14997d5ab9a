#include "commit/match.h"

#include "base/json_write.h"
#include "commit/targets.h"
#include "core/naming.h"

static GString *describe(const Sighting *sighting)
{
    GString *detail = json_new_object();
    json_put_string(detail, "source", source_names[sighting->source]);
    const Event *event = sighting_event(sighting);
    if (event) {
        json_put_string(detail, "event", event->id);
        json_put_string(detail, "event_type", event->type);
    }
    json_put_string(detail, "object", sighting->id);
    json_put_string(detail, "object_type", sighting->type);
    json_put_string(detail, "status", sighting->status);
    return detail;
}

static void note_sighting(Batch *batch, const char *operation_id, const Sighting *sighting)
{
    if (sighting->event) {
        batch_note(batch, operation_id, "event", sighting->event->id, describe(sighting));
        return;
    }
    /* Every re-list shows it again, and only a new status is news. */
    g_autofree char *subject =
        g_strdup_printf("%s %.100s", sighting->id, sighting->status ? sighting->status : "");
    batch_note(batch, operation_id, "object", subject, describe(sighting));
}

static void note_links(Batch *batch, const Operation *operation, const Sighting *sighting)
{
    for (int i = 0; i < MAX_LINKED_OBJECTS; i++) {
        if (!sighting->linked_ids[i])
            continue;
        GString *detail = json_new_object();
        json_put_string(detail, "object", sighting->linked_ids[i]);
        json_put_string(detail, "linked_from", sighting->id);
        batch_note(batch, operation->id, "related", sighting->linked_ids[i], detail);
    }
}

static void show(Batch *batch, Operation *operation, const Sighting *sighting)
{
    int64_t version = operation->version;
    targets_show(batch, operation, sighting);
    Match match = operation_saw(operation, sighting, &batch->moment);
    if (match == MATCH_NONE)
        return;
    if (match < MATCH_FOLLOWED) {
        batch_note(batch, operation->id, "related", sighting->id, describe(sighting));
        return;
    }
    /* A reply is in the timeline as its attempt, and a read only if it told us something. */
    bool other_object = !same(sighting->id, operation->object_id);
    if (sighting->event || other_object || operation->version != version)
        note_sighting(batch, operation->id, sighting);
    if (operation->kind == CALL_CREATE)
        note_links(batch, operation, sighting);
}

static void note_orphan(Batch *batch, const Sighting *sighting)
{
    note_sighting(batch, sighting->operation_id, sighting);
    bool may_be_money = sighting->amount != NO_AMOUNT || sighting->status;
    if (!may_be_money || naming_is_foreign(batch_tenant(batch)->seed, sighting->operation_id))
        return;
    findings_add(batch->moment.findings, FINDING_ORPHAN, sighting->operation_id, "", sighting->id,
                 "%s carries the operation id %s, which this database does not have.", sighting->id,
                 sighting->operation_id);
}

static void show_to_all(Batch *batch, const GPtrArray *sightings)
{
    EACH (const Sighting, sighting, sightings) {
        EACH (Operation, operation, batch->operations)
            show(batch, operation, sighting);
    }
}

Evidence *match_read_recalled(const Batch *batch, const GPtrArray *events, const GPtrArray *objects)
{
    const Identity *identity = batch->setting->identity;
    Evidence *evidence = evidence_new();
    for (guint i = 0; events && i < events->len; i++) {
        const Recalled *event = events->pdata[i];
        Source source = event->delivered ? SOURCE_WEBHOOK : SOURCE_EVENT_LIST;
        Origin origin = identity_origin(identity, evidence, source, event->account, NULL);
        observe_event(&origin, event->text);
    }
    for (guint i = 0; objects && i < objects->len; i++) {
        const Recalled *object = objects->pdata[i];
        Origin origin =
            identity_origin(identity, evidence, SOURCE_OBJECT_LIST, object->account, NULL);
        observe_stored(&origin, object->text, object->version, object->deleted);
    }
    return evidence;
}

void match_earlier_evidence(Batch *batch)
{
    if (batch->earlier)
        show_to_all(batch, batch->earlier->sightings);
}

/* Until its operation was recorded, such evidence was an orphan. */
static void close_orphans(Batch *batch)
{
    g_autoptr(GPtrArray) adopted = g_ptr_array_new();
    EACH (const Sighting, sighting, batch->earlier->sightings) {
        if (batch_find(batch, sighting->operation_id))
            g_ptr_array_add(adopted, (char *)sighting->operation_id);
    }
    findings_send_adopt(batch->db, adopted, batch->moment.now);
}

static const Sighting *stored_copy_of(const Batch *batch, const Operation *operation)
{
    EACH (const Sighting, sighting, batch->sightings) {
        if (same(sighting->id, operation->object_id) &&
            same(sighting->type, operation->object_type) && mirror_stored(batch->mirror, sighting))
            return sighting;
    }
    return NULL;
}

static bool is_newly_linked(const Held *held)
{
    const Operation *operation = held->operation;
    bool was_linked =
        held->before.basis != BASIS_NONE && same(held->before.object_id, operation->object_id);
    /* A confirm that was recorded in time has been following its object all along. */
    bool takes_news =
        operation->kind == CALL_CREATE || (operation->kind == CALL_COLLECT && held->is_new);
    return takes_news && operation->basis != BASIS_NONE && !was_linked;
}

/* What tied an operation to its object may be older than what is already stored of that object. */
static bool catch_up_new_links(Batch *batch, Error *error)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) object_ids = g_ptr_array_new();
    EACH (const Held, held, batch->held) {
        if (!is_newly_linked(held))
            continue;
        const Sighting *newest = stored_copy_of(batch, held->operation);
        if (newest)
            show(batch, held->operation, newest);
        else
            g_ptr_array_add(object_ids, (char *)held->operation->object_id);
    }
    const Recall *stored = mirror_send_recall_objects(batch->db, object_ids, none);
    if (!stored)
        return true;
    if (!db_sync(batch->db, error))
        return false;
    g_autoptr(Evidence) newest = match_read_recalled(batch, NULL, mirror_recalled(stored));
    show_to_all(batch, newest->sightings);
    return true;
}

bool match_evidence(Batch *batch, Error *error)
{
    show_to_all(batch, batch->sightings);
    EACH (const Sighting, sighting, batch->sightings) {
        if (sighting->operation_id && !batch_find(batch, sighting->operation_id))
            note_orphan(batch, sighting);
    }
    if (batch->earlier) {
        match_earlier_evidence(batch);
        close_orphans(batch);
    }
    return catch_up_new_links(batch, error);
}
