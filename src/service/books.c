/* The first flight, and the working set. */
#include "service/books.h"

#include "base/crypto.h"
#include "base/json_write.h"
#include "store/mirror.h"
#include "store/operations.h"

static void held_free(void *item)
{
    operation_free(((Held *)item)->operation);
    g_free(item);
}

static void hold(Books *books, Operation *operation, bool is_new)
{
    Held *held = g_new0(Held, 1);
    held->operation = operation;
    held->is_new = is_new;
    if (!is_new)
        memcpy(&held->before, operation, sizeof *operation);
    g_ptr_array_add(books->held, held);
    g_ptr_array_add(books->operations, operation);
}

Operation *books_find(const Books *books, const char *id)
{
    EACH (Operation, operation, books->operations) {
        if (same(operation->id, id))
            return operation;
    }
    return NULL;
}

void books_add(Books *books, Operation *operation)
{
    hold(books, operation, true);
}

void books_hold(Books *books, const DbRows *rows)
{
    for (int row = 0; row < db_count(rows); row++) {
        Operation *operation = operation_from_row(rows, row);
        if (books_find(books, operation->id)) {
            operation_free(operation);
            continue;
        }
        hold(books, operation, false);
        if (operation_time_passed(operation, &books->moment)) {
            g_autofree char *subject = new_id("");
            books_note(books, operation->id, "silence", subject, json_new_object());
        }
    }
}

static char *note_key(const char *operation_id, const char *kind, const char *subject)
{
    return g_strjoin("\n", operation_id, kind, subject, NULL);
}

bool books_has_noted(const Books *books, const char *operation_id, const char *kind,
                     const char *subject)
{
    g_autofree char *key = note_key(operation_id, kind, subject);
    return g_hash_table_contains(books->noted, key);
}

void books_note(Books *books, const char *operation_id, const char *kind, const char *subject,
                GString *detail)
{
    const Operation *operation = books_find(books, operation_id);
    if (g_hash_table_add(books->noted, note_key(operation_id, kind, subject)))
        db_table_add(books->timeline,
                     DB_ARGS(db_text(operation_id), db_text(kind), db_text(subject),
                             db_time(books->moment.now),
                             db_text(operation ? state_names[operation->state] : NULL),
                             db_text(operation ? result_names[operation->result] : NULL),
                             db_bytes(bytes_in(json_end_object(detail)))));
    g_string_free(detail, true);
}

void books_fetch(Books *books, const char *account, const char *path, const char *type,
                 const char *id, Millis not_before)
{
    Fetch fetch = {.account = account,
                   .path = evidence_keep(books->own, path),
                   .filters = "",
                   .type = type,
                   .id = id,
                   .not_before = not_before};
    EVIDENCE_ADD(books->own->fetches, &fetch);
}

/* What the first flight stores, and the names by which it finds operations. */
typedef struct {
    GPtrArray *events, *objects;
    GPtrArray *ids, *keys, *references, *object_ids, *repeating;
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

static void want_evidence(Wanted *wanted, Books *books, const Entry *entry)
{
    EACH (Event, event, entry->evidence->events)
        g_ptr_array_add(wanted->events, event);
    EACH (Sighting, sighting, entry->evidence->sightings) {
        sighting->stored = STORED_NOTHING;
        sighting->tied = false;
        g_ptr_array_add(books->sightings, sighting);
        if (sighting->data.data && !sighting->embedded_in && !entry->without_objects)
            g_ptr_array_add(wanted->objects, sighting);
        add_if_any(wanted->object_ids, sighting->id);
        add_if_any(wanted->ids, sighting->operation_id);
        want_key(wanted, sighting->event ? sighting->event->idempotency_key : NULL);
    }
}

static void want(Wanted *wanted, Books *books, const Entry *entry)
{
    add_if_any(wanted->ids, entry->operation_id);
    if (entry->may_repeat_attempt)
        add_if_any(wanted->repeating, entry->operation_id);
    if (entry->evidence)
        want_evidence(wanted, books, entry);
    const Operation *proposal = entry->proposal;
    if (!proposal)
        return;
    add_if_any(wanted->references, proposal->reference);
    if (proposal->callers_key) {
        add_if_any(wanted->ids, proposal->id);
        want_key(wanted, proposal->idempotency_key);
    }
    wanted->adopts |= operation_may_predate_its_record(proposal);
}

static bool store_and_lock(Books *books, const Wanted *wanted, Error *error)
{
    Db *db = books->db;
    db_begin(db);
    if (wanted->adopts || books->sightings->len > 0)
        db_send(db, "mirror/admit_evidence", DB_ARGS(db_bool(wanted->adopts)));
    const DbRows *events = mirror_send_events(db, wanted->events, books->moment.now);
    const DbRows *objects = mirror_send_objects(db, wanted->objects);
    const DbRows *locked =
        db_send(db, "operations/lock",
                DB_ARGS(db_texts(wanted->ids), db_texts(wanted->keys), db_texts(wanted->references),
                        db_texts(wanted->object_ids)));
    const DbRows *attempts =
        wanted->repeating->len > 0
            ? db_send(db, "timeline/known_attempts", DB_ARGS(db_texts(wanted->repeating)))
            : NULL;
    if (!db_sync(db, error))
        return false;

    /* Waiting for the locks took time, and nothing may be sent on an old reading of the clock. */
    books->moment.now = clock_now();
    mirror_mark_events(events, wanted->events);
    mirror_mark_objects(objects, wanted->objects);
    books_hold(books, locked);
    for (int row = 0; row < db_count(attempts); row++)
        g_hash_table_add(books->noted, note_key(db_get_text(attempts, row, "operation_id"),
                                                "attempt", db_get_text(attempts, row, "subject")));
    return true;
}

static bool open_books(Books *books, const GPtrArray *entries, Error *error)
{
    Wanted wanted = {0};
    GPtrArray **lists[] = {&wanted.events,     &wanted.objects,    &wanted.ids,      &wanted.keys,
                           &wanted.references, &wanted.object_ids, &wanted.repeating};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = g_ptr_array_new();
    EACH (const Entry, entry, entries)
        want(&wanted, books, entry);
    bool opened = store_and_lock(books, &wanted, error);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(*lists[i]);
    return opened;
}

/* A replacement and what it replaced are judged together, so both must be locked. */
static bool hold_relatives(Books *books, Error *error)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) references = g_ptr_array_new();
    EACH (const Operation, operation, books->operations) {
        if ((operation->supersedes && !books_find(books, operation->supersedes)) ||
            (operation->superseded_by && !books_find(books, operation->superseded_by)))
            add_if_any(references, operation->reference);
    }
    if (references->len == 0)
        return true;
    const DbRows *locked = db_query(
        books->db, "operations/lock",
        DB_ARGS(db_texts(none), db_texts(none), db_texts(references), db_texts(none)), error);
    books_hold(books, locked);
    return locked != NULL;
}

/* Gives its subject, if it has one. */
static Operation *apply_entry(Books *books, Entry *entry)
{
    entry->error = (Error){0};
    g_clear_pointer(&entry->operation, operation_free);
    Operation *subject = books_find(books, entry->operation_id);
    books->moment.chance = entry->apply ? g_random_double() : 0;
    if (entry->operation_id && !subject)
        fail(&entry->error, ERROR_NOT_FOUND, "There is no operation %.255s.", entry->operation_id);
    else if (entry->apply)
        entry->apply(entry, books, &subject, &entry->error);
    return subject;
}

static bool apply_and_commit(Books *books, const GPtrArray *entries, Error *error)
{
    g_autoptr(GPtrArray) subjects = g_ptr_array_new();
    EACH (Entry, entry, entries)
        g_ptr_array_add(subjects, apply_entry(books, entry));
    if (!books_match(books, error))
        return false;
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->after_matching && entry->error.kind == ERROR_NONE)
            entry->after_matching(entry, books, subjects->pdata[i]);
    }
    if (!books_close(books, entries, error))
        return false;

    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (subjects->pdata[i])
            entry->operation = operation_copy(subjects->pdata[i]);
        if (entry->committed && entry->error.kind == ERROR_NONE)
            entry->committed(entry);
    }
    return true;
}

bool books_post(Service *service, Db *db, const GPtrArray *entries, Error *error)
{
    g_autoptr(GPtrArray) findings = findings_new();
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func(held_free);
    g_autoptr(GPtrArray) operations = g_ptr_array_new();
    g_autoptr(GPtrArray) sightings = g_ptr_array_new();
    g_autoptr(Evidence) own = evidence_new();
    g_autoptr(DbTable) timeline = db_table_new();
    g_autoptr(GHashTable) noted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Moment moment = {clock_now(), service->config->settle_after, 0, findings};
    Books books = {service, db, moment, held, operations, sightings, own, timeline, noted, NULL};
    return open_books(&books, entries, error) && hold_relatives(&books, error) &&
           apply_and_commit(&books, entries, error);
}
