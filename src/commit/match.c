/* Shows each sighting to each locked operation, recalling stored evidence where it is needed, and
 * raises the findings that follow. */
#include "access/identity.h"
#include "base/json_write.h"
#include "commit/batch.h"
#include "commit/findings.h"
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
    batch_show_target(batch, operation, sighting);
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
    if (!may_be_money ||
        naming_is_foreign(identity_credentials(batch->service->identity)->tenant.seed,
                          sighting->operation_id))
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

/* Shows stored events (by key or stamp) and objects (by id or stamp) to the locked operations. */
static bool recall(Batch *batch, const GPtrArray *keys, const GPtrArray *stamps,
                   const GPtrArray *object_ids, Error *error)
{
    if (stamps->len == 0 && object_ids->len == 0)
        return true;
    const DbRows *events =
        db_send(batch->db, SQL_MIRROR_RECALL_EVENTS, DB_ARGS(db_texts(keys), db_texts(stamps)));
    const DbRows *objects = db_query(batch->db, SQL_MIRROR_RECALL_OBJECTS,
                                     DB_ARGS(db_texts(object_ids), db_texts(stamps)), error);
    if (!objects)
        return false;

    g_autoptr(Evidence) recalled = evidence_new();
    for (int row = 0; row < db_count(events); row++) {
        Source source = db_get_bool(events, row, "delivered") ? SOURCE_WEBHOOK : SOURCE_EVENT_LIST;
        Origin origin = identity_origin(batch->service->identity, recalled, source,
                                        db_get_text(events, row, "account"), NULL);
        observe_event(&origin, bytes_of(db_get_text(events, row, "body")));
    }
    for (int row = 0; row < db_count(objects); row++) {
        Origin origin = identity_origin(batch->service->identity, recalled, SOURCE_OBJECT_LIST,
                                        db_get_text(objects, row, "account"), NULL);
        observe_stored(&origin, bytes_of(db_get_text(objects, row, "data")),
                       db_get_int(objects, row, "version"), db_get_bool(objects, row, "deleted"));
    }
    show_to_all(batch, recalled->sightings);
    return true;
}

bool batch_adopt(Batch *batch, const GPtrArray *operations, Error *error)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    g_autoptr(GPtrArray) stamps = g_ptr_array_new();
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    EACH (const Operation, operation, operations) {
        g_ptr_array_add(keys, (char *)operation->idempotency_key);
        g_ptr_array_add(stamps, (char *)operation->id);
    }
    if (stamps->len > 0)
        db_send(batch->db, SQL_FINDINGS_ADOPT,
                DB_ARGS(db_texts(stamps), db_time(batch->moment.now)));
    return recall(batch, keys, stamps, none, error);
}

/* A caller's own id or key may have gone to Stripe before the record. */
static bool adopt_for_callers_keys(Batch *batch, Error *error)
{
    g_autoptr(GPtrArray) late_records = g_ptr_array_new();
    EACH (const Held, held, batch->held) {
        if (held->is_new && operation_may_predate_its_record(held->operation))
            g_ptr_array_add(late_records, held->operation);
    }
    return batch_adopt(batch, late_records, error);
}

static const Sighting *stored_copy_of(const Batch *batch, const Operation *operation)
{
    EACH (const Sighting, sighting, batch->sightings) {
        if (sighting->stored && same(sighting->id, operation->object_id) &&
            same(sighting->type, operation->object_type))
            return sighting;
    }
    return NULL;
}

/* What tied an operation to its object may be older than what is already stored of that object. */
static bool catch_up_new_links(Batch *batch, Error *error)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) object_ids = g_ptr_array_new();
    EACH (const Held, held, batch->held) {
        Operation *operation = held->operation;
        bool was_linked =
            held->before.basis != BASIS_NONE && same(held->before.object_id, operation->object_id);
        bool takes_news =
            operation->kind == CALL_CREATE || (operation->kind == CALL_COLLECT && held->is_new);
        if (!takes_news || operation->basis == BASIS_NONE || was_linked)
            continue;
        const Sighting *newest = stored_copy_of(batch, operation);
        if (newest)
            show(batch, operation, newest);
        else
            g_ptr_array_add(object_ids, (char *)operation->object_id);
    }
    return recall(batch, none, none, object_ids, error);
}

typedef void Comparison(Batch *batch, Operation *later, const Operation *earlier);

/* Each pair of one reference's operations of which either has changed. */
static void compare_relatives(Batch *batch, Comparison *compare)
{
    EACH (const Held, later, batch->held) {
        if (!later->operation->supersedes)
            continue;
        EACH (const Held, earlier, batch->held) {
            bool changed = later->operation->version != later->before.version ||
                           earlier->operation->version != earlier->before.version ||
                           earlier->operation->signs != earlier->before.signs;
            if (changed && earlier->operation->generation < later->operation->generation &&
                same(earlier->operation->reference, later->operation->reference))
                compare(batch, later->operation, earlier->operation);
        }
    }
}

static void check_paid_twice(Batch *batch, Operation *later, const Operation *earlier)
{
    operation_check_paid_twice(later, earlier, &batch->moment);
}

static void halt_if_barred(Batch *batch, Operation *later, const Operation *earlier)
{
    if (!operation_halt_if_barred(later, earlier, &batch->moment))
        return;
    GString *detail = json_new_object();
    json_put_string(detail, "because_of", earlier->id);
    batch_note(batch, later->id, "halted", "", detail);
}

/* The rules propose a finding whenever they see its cause, and only the database knows which are
 * new. Its answer is waited for only if an operation depends on it. */
static bool raise_findings(Batch *batch, Error *error)
{
    batch->raised =
        findings_send(batch->service->config, batch->db, batch->moment.findings, batch->moment.now);
    bool concern_operations = false;
    EACH (const Finding, finding, batch->moment.findings)
        concern_operations |= batch_find(batch, finding->operation_id) != NULL;
    if (!concern_operations)
        return true;
    if (!db_sync(batch->db, error))
        return false;
    for (int row = 0; row < db_count(batch->raised); row++) {
        Operation *operation = batch_find(batch, db_get_text(batch->raised, row, "operation_id"));
        if (operation)
            operation_finding_opened(operation);
    }
    return true;
}

bool batch_match(Batch *batch, Error *error)
{
    show_to_all(batch, batch->sightings);
    EACH (const Sighting, sighting, batch->sightings) {
        if (sighting->operation_id && !batch_find(batch, sighting->operation_id))
            note_orphan(batch, sighting);
    }
    if (!adopt_for_callers_keys(batch, error) || !catch_up_new_links(batch, error) ||
        !batch_recall_targets(batch, error))
        return false;
    compare_relatives(batch, check_paid_twice);
    if (!raise_findings(batch, error))
        return false;
    compare_relatives(batch, halt_if_barred);
    return true;
}
