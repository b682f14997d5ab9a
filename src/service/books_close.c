/* The second flight: everything that follows from the first, and the commit. */
#include "base/log.h"
#include "base/metrics.h"
#include "service/books.h"
#include "service/findings.h"
#include "service/notifier.h"
#include "service/operation_json.h"
#include "store/mirror.h"
#include "store/operations.h"
#include "stripe/catalogue.h"

static bool is_dirty(const Held *held)
{
    /* `before` is a byte copy, so no change can be forgotten and padding is equal. */
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
    return memcmp(&held->before, held->operation, sizeof held->before) != 0;
}

static bool has_news(const Held *held)
{
    return held->operation->version != held->before.version;
}

static void send_operations(Books *books)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    EACH (const Held, held, books->held) {
        if (held->is_new || is_dirty(held))
            g_ptr_array_add(held->is_new ? added : changed, held->operation);
    }
    operations_insert(books->db, added);
    operations_update(books->db, changed);
    db_send_table(books->db, "timeline/add", books->timeline);
}

static void send_callbacks(Books *books)
{
    if (!books->service->config->notify_url)
        return;
    g_autoptr(DbTable) callbacks = db_table_new();
    EACH (const Held, held, books->held) {
        if (!has_news(held))
            continue;
        g_autoptr(GString) data = operation_json(held->operation, books->moment.now);
        notifier_add(callbacks, "operation.updated", bytes_in(data), books->moment.now);
    }
    db_send_table(books->db, "outbox/add", callbacks);
}

/* A parent's embedded children are only as good as that copy of the parent. */
static void send_children(Books *books, const GPtrArray *entries)
{
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    EACH (Sighting, sighting, books->sightings) {
        if (sighting->embedded_in && sighting->embedded_in->stored)
            g_ptr_array_add(children, sighting);
    }
    EACH (const Entry, entry, entries) {
        if (!entry->evidence)
            continue;
        EACH (WholeList, list, entry->evidence->whole_lists) {
            if (list->embedded_in->stored > STORED_NEW)
                g_ptr_array_add(lists, list);
        }
    }
    mirror_send_objects(books->db, children);
    mirror_send_parents(books->db, books->sightings);
    mirror_send_whole_lists(books->db, lists);
}

static bool is_wanted(const Fetch *fetch)
{
    const Sighting *cause = fetch->if_changed;
    return (!fetch->if_new || fetch->if_new->stored) &&
           (!cause || cause->stored == STORED_NEW || cause->stored == STORED_CHANGED);
}

static void send_fetches(Books *books, const GPtrArray *entries)
{
    EACH (const Sighting, seen, books->sightings) {
        if (!seen->tied || !seen->stored)
            continue;
        g_autofree char *path =
            resource_object_path(resource_of_type(seen->type), seen->parent_id, seen->id);
        if (path)
            books_fetch(books, seen->account, path, seen->type, seen->id,
                        version_outranked_at(seen->version));
    }
    g_autoptr(GPtrArray) fetches = g_ptr_array_new();
    g_ptr_array_extend(fetches, books->own->fetches, NULL, NULL);
    EACH (const Entry, entry, entries) {
        if (!entry->evidence)
            continue;
        EACH (Fetch, fetch, entry->evidence->fetches) {
            if (is_wanted(fetch))
                g_ptr_array_add(fetches, fetch);
        }
    }
    mirror_send_fetches(books->db, fetches, books->moment.now,
                        stripe_clock_lead(books->service->stripe));
}

/* Only what Stripe has shown: a caller may name an account that does not exist. */
static void send_accounts(Books *books)
{
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    EACH (const Sighting, sighting, books->sightings) {
        if (*sighting->account && !sighting->undated)
            g_ptr_array_add(accounts, (char *)sighting->account);
    }
    if (accounts->len > 0)
        db_send(books->db, "mirror/add_accounts", DB_ARGS(db_texts(accounts)));
}

static void announce(const Books *books)
{
    EACH (const Held, held, books->held) {
        const Operation *operation = held->operation;
        if (operation->state == held->before.state && !held->is_new)
            continue;
        metrics_add(METRIC_TRANSITIONS, state_names[operation->state], 1);
        /* The ordinary path is in the database; the log is for what went wrong. */
        bool troubled = operation_has(operation, SIGN_DOUBT) || operation->state == STATE_ABSENT;
        log_line(troubled ? LOG_INFO : LOG_DEBUG, "operation", "operation", operation->id, "state",
                 state_names[operation->state], "resolved_by", source_names[operation->resolved_by],
                 NULL);
    }
}

bool books_close(Books *books, const GPtrArray *entries, Error *error)
{
    send_operations(books);
    send_callbacks(books);
    send_children(books, entries);
    send_fetches(books, entries);
    send_accounts(books);
    EACH (Entry, entry, entries) {
        if (entry->write && entry->error.kind == ERROR_NONE)
            entry->write(entry, books->db);
    }
    if (!db_commit(books->db, error))
        return false;
    announce(books);
    findings_announce(books->raised);
    return true;
}
