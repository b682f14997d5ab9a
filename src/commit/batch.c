/* The first flight, and the working set. */
#include "commit/batch.h"

#include "base/crypto.h"
#include "base/json_write.h"
#include "store/mirror.h"
#include "store/operations.h"

static void held_free(void *item)
{
    operation_free(((Held *)item)->operation);
    g_free(item);
}

static void hold(Batch *batch, Operation *operation, bool is_new)
{
    Held *held = g_new0(Held, 1);
    held->operation = operation;
    held->is_new = is_new;
    if (!is_new)
        memcpy(&held->before, operation, sizeof *operation);
    g_ptr_array_add(batch->held, held);
    g_ptr_array_add(batch->operations, operation);
}

Operation *batch_find(const Batch *batch, const char *id)
{
    EACH (Operation, operation, batch->operations) {
        if (same(operation->id, id))
            return operation;
    }
    return NULL;
}

void batch_add(Batch *batch, Operation *operation)
{
    hold(batch, operation, true);
}

void batch_hold(Batch *batch, const DbRows *rows)
{
    for (int row = 0; row < db_count(rows); row++) {
        Operation *operation = operation_from_row(rows, row);
        if (batch_find(batch, operation->id)) {
            operation_free(operation);
            continue;
        }
        hold(batch, operation, false);
        if (operation_time_passed(operation, &batch->moment)) {
            g_autofree char *subject = new_id("");
            batch_note(batch, operation->id, "silence", subject, json_new_object());
        }
    }
}

static char *note_key(const char *operation_id, const char *kind, const char *subject)
{
    return g_strjoin("\n", operation_id, kind, subject, NULL);
}

bool batch_has_noted(const Batch *batch, const char *operation_id, const char *kind,
                     const char *subject)
{
    g_autofree char *key = note_key(operation_id, kind, subject);
    return g_hash_table_contains(batch->noted, key);
}

void batch_note(Batch *batch, const char *operation_id, const char *kind, const char *subject,
                GString *detail)
{
    const Operation *operation = batch_find(batch, operation_id);
    if (g_hash_table_add(batch->noted, note_key(operation_id, kind, subject)))
        db_table_add(batch->timeline,
                     DB_ARGS(db_text(operation_id), db_text(kind), db_text(subject),
                             db_time(batch->moment.now),
                             db_text(operation ? state_names[operation->state] : NULL),
                             db_text(operation ? result_names[operation->result] : NULL),
                             db_bytes(bytes_in(json_end_object(detail)))));
    g_string_free(detail, true);
}

void batch_supersede(Batch *batch, Operation *replaced, const Operation *replacement)
{
    operation_superseded(replaced, replacement, &batch->moment);
    GString *detail = json_new_object();
    json_put_string(detail, "by", replacement->id);
    if (operation_has(replacement, SIGN_KEY_INHERITED))
        json_put_bool(detail, "corrected", true);
    batch_note(batch, replaced->id, "superseded", "", detail);
}

Fetch *batch_fetch(Batch *batch, const char *account, const char *path, const char *type,
                 const char *id, Millis not_before)
{
    Fetch fetch = {.account = account,
                   .path = evidence_keep(batch->own, path),
                   .filters = "",
                   .type = type,
                   .id = id,
                   .not_before = not_before};
    return EVIDENCE_ADD(batch->own->fetches, &fetch);
}

/* What the first flight stores, and the names by which it finds operations. */
typedef struct {
    GPtrArray *events, *objects;
    GPtrArray *ids, *keys, *references, *object_ids, *repeating;
    GPtrArray *proposals, *gateway_keys, *request_hashes;
    bool adopts;
} Wanted;

static void add_if_any(GPtrArray *array, const char *text)
{
    if (text)
        g_ptr_array_add(array, (char *)text);
}

static void want_key(Wanted *wanted, const char *key)
{
    add_if_any(wanted->keys, key);
    /* A key that is not the caller's is its operation's id. */
    if (key && g_str_has_prefix(key, "op_"))
        add_if_any(wanted->ids, key);
}

static void want_evidence(Wanted *wanted, Batch *batch, const Change *change)
{
    EACH (Event, event, change->evidence->events)
        g_ptr_array_add(wanted->events, event);
    EACH (Sighting, sighting, change->evidence->sightings) {
        sighting->stored = STORED_NOTHING;
        sighting->tied = false;
        g_ptr_array_add(batch->sightings, sighting);
        if (sighting->data.data && !sighting->embedded_in && !change->without_objects)
            g_ptr_array_add(wanted->objects, sighting);
        add_if_any(wanted->object_ids, sighting->id);
        add_if_any(wanted->object_ids, sighting->copy_of);
        add_if_any(wanted->ids, sighting->operation_id);
        want_key(wanted, sighting->event ? sighting->event->idempotency_key : NULL);
    }
}

static void want(Wanted *wanted, Batch *batch, const Change *change)
{
    add_if_any(wanted->ids, change->operation_id);
    if (change->may_repeat_attempt)
        add_if_any(wanted->repeating, change->operation_id);
    if (change->evidence)
        want_evidence(wanted, batch, change);
    const Operation *proposal = change->proposal;
    if (!proposal)
        return;
    g_ptr_array_add(wanted->proposals, (Operation *)proposal);
    add_if_any(wanted->references, proposal->reference);
    if (proposal->has_callers_id)
        add_if_any(wanted->ids, proposal->id);
    want_key(wanted, operation_callers_key(proposal));
    if (proposal->way == WAY_GATEWAY)
        add_if_any(wanted->gateway_keys, operation_callers_key(proposal));
    if (proposal->has_no_reference)
        add_if_any(wanted->request_hashes, proposal->request_hash);
    if (proposal->kind == CALL_COLLECT)
        add_if_any(wanted->object_ids, proposal->target_id);
    wanted->adopts |= operation_may_predate_its_record(proposal);
}

static const DbRows *send_lock_rivals(Db *db, const GPtrArray *objects, const GPtrArray *keys,
                                      const GPtrArray *request_hashes)
{
    if (objects->len + keys->len + request_hashes->len == 0)
        return NULL;
    return db_send(db, SQL_OPERATIONS_LOCK_RIVALS,
                   DB_ARGS(db_texts(objects), db_texts(keys), db_texts(request_hashes)));
}

static bool store_and_lock(Batch *batch, const Wanted *wanted, Forgotten *forgotten, Error *error)
{
    Db *db = batch->db;
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    db_begin(db);
    if (wanted->adopts || batch->sightings->len > 0)
        db_send(db, SQL_MIRROR_ADMIT_EVIDENCE, DB_ARGS(db_bool(wanted->adopts)));
    const DbRows *events = mirror_send_events(db, wanted->events, batch->moment.now);
    const DbRows *objects = mirror_send_objects(db, wanted->objects);
    const DbRows *locked =
        db_send(db, SQL_OPERATIONS_LOCK,
                DB_ARGS(db_texts(wanted->ids), db_texts(wanted->keys), db_texts(wanted->references),
                        db_texts(wanted->object_ids)));
    const DbRows *rivals = send_lock_rivals(db, none, wanted->gateway_keys, wanted->request_hashes);
    const DbRows *attempts =
        wanted->repeating->len > 0
            ? db_send(db, SQL_TIMELINE_KNOWN_ATTEMPTS, DB_ARGS(db_texts(wanted->repeating)))
            : NULL;
    *forgotten = batch_ask_forgotten(batch, wanted->proposals);
    if (!db_sync(db, error))
        return false;

    /* Waiting for the locks took time, and nothing may be sent on an old reading of the clock. */
    batch->moment.now = clock_now();
    mirror_mark_events(events, wanted->events);
    mirror_mark_objects(objects, wanted->objects);
    batch_hold(batch, locked);
    batch_hold(batch, rivals);
    for (int row = 0; row < db_count(attempts); row++)
        g_hash_table_add(batch->noted, note_key(db_get_text(attempts, row, "operation_id"),
                                                "attempt", db_get_text(attempts, row, "subject")));
    return true;
}

/* The objects on which every operation matters: one that was read before a replacement, and the
 * target of an action in doubt, whose state another action may explain. */
static GPtrArray *contested_objects(const Batch *batch, const GPtrArray *changes)
{
    GPtrArray *objects = g_ptr_array_new();
    EACH (const Change, change, changes) {
        for (guint i = 0;
             change->proposal && change->evidence && i < change->evidence->sightings->len; i++)
            add_if_any(objects, ((Sighting *)change->evidence->sightings->pdata[i])->id);
    }
    EACH (const Operation, operation, batch->operations) {
        if (batch->sightings->len > 0 && operation_awaits_its_target(operation) &&
            operation->repeat != REPEAT_HARMLESS)
            add_if_any(objects, operation->target_id);
    }
    return objects;
}

/* A replacement and what it replaced are judged together, so both must be locked. */
static bool hold_relatives(Batch *batch, const GPtrArray *changes, Error *error)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) objects = contested_objects(batch, changes);
    const DbRows *rivals = send_lock_rivals(batch->db, objects, none, none);
    if (rivals && !db_sync(batch->db, error))
        return false;
    batch_hold(batch, rivals);

    g_autoptr(GPtrArray) references = g_ptr_array_new();
    EACH (const Operation, operation, batch->operations) {
        if ((operation->supersedes && !batch_find(batch, operation->supersedes)) ||
            (operation->superseded_by && !batch_find(batch, operation->superseded_by)))
            add_if_any(references, operation->reference);
    }
    if (references->len == 0)
        return true;
    const DbRows *locked = db_query(
        batch->db, SQL_OPERATIONS_LOCK,
        DB_ARGS(db_texts(none), db_texts(none), db_texts(references), db_texts(none)), error);
    batch_hold(batch, locked);
    return locked != NULL;
}

/* A resend's reference and account are known only once its operation has been locked. */
static bool restore_beside_resends(Batch *batch, const GPtrArray *changes, Error *error)
{
    g_autoptr(GPtrArray) resends = g_ptr_array_new();
    EACH (const Change, change, changes) {
        Operation *subject = change->may_send ? batch_find(batch, change->operation_id) : NULL;
        if (subject && subject->send_at)
            g_ptr_array_add(resends, subject);
    }
    if (resends->len == 0)
        return true;
    Forgotten forgotten = batch_ask_forgotten(batch, resends);
    return db_sync(batch->db, error) && batch_restore(batch, resends, forgotten, error);
}

static bool open_books(Batch *batch, const GPtrArray *changes, Error *error)
{
    Wanted wanted = {0};
    GPtrArray **lists[] = {&wanted.events,        &wanted.objects,    &wanted.ids,
                           &wanted.keys,          &wanted.references, &wanted.object_ids,
                           &wanted.repeating,     &wanted.proposals,  &wanted.gateway_keys,
                           &wanted.request_hashes};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = g_ptr_array_new();
    EACH (const Change, change, changes)
        want(&wanted, batch, change);
    Forgotten forgotten;
    bool opened = store_and_lock(batch, &wanted, &forgotten, error) &&
                  hold_relatives(batch, changes, error) &&
                  batch_restore(batch, wanted.proposals, forgotten, error) &&
                  restore_beside_resends(batch, changes, error);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(*lists[i]);
    return opened;
}

/* Gives its subject, if it has one. */
static Operation *apply_change(Batch *batch, Change *change)
{
    change->error = (Error){0};
    g_clear_pointer(&change->operation, operation_free);
    Operation *subject = batch_find(batch, change->operation_id);
    batch->moment.chance = change->apply ? g_random_double() : 0;
    if (change->operation_id && !subject)
        fail(&change->error, ERROR_NOT_FOUND, "There is no operation %.255s.",
             change->operation_id);
    else if (change->apply)
        change->apply(change, batch, &subject, &change->error);
    return subject;
}

static bool apply_and_commit(Batch *batch, const GPtrArray *changes, Error *error)
{
    g_autoptr(GPtrArray) subjects = g_ptr_array_new();
    EACH (Change, change, changes)
        g_ptr_array_add(subjects, apply_change(batch, change));
    if (!batch_match(batch, error))
        return false;
    for (guint i = 0; i < changes->len; i++) {
        Change *change = changes->pdata[i];
        if (change->after_matching && change->error.kind == ERROR_NONE)
            change->after_matching(change, batch, subjects->pdata[i]);
    }
    if (!batch_close(batch, changes, error))
        return false;

    for (guint i = 0; i < changes->len; i++) {
        Change *change = changes->pdata[i];
        if (subjects->pdata[i])
            change->operation = operation_copy(subjects->pdata[i]);
        if (change->committed && change->error.kind == ERROR_NONE)
            change->committed(change);
    }
    return true;
}

bool batch_post(const Setting *service, Db *db, const GPtrArray *changes, Error *error)
{
    g_autoptr(GPtrArray) findings = findings_new();
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func(held_free);
    g_autoptr(GPtrArray) operations = g_ptr_array_new();
    g_autoptr(GPtrArray) sightings = g_ptr_array_new();
    g_autoptr(Evidence) own = evidence_new();
    g_autoptr(DbTable) timeline = db_table_new();
    g_autoptr(GHashTable) noted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) behind = g_ptr_array_new();
    Moment moment = {clock_now(), service->config->settle_after, 0, findings};
    Batch batch = {service, db,       moment, held,   operations, sightings,
                   own,     timeline, noted,  behind, NULL};
    return open_books(&batch, changes, error) && apply_and_commit(&batch, changes, error);
}
