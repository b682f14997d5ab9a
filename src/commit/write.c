/* The second flight: everything that follows from the first, and the commit. */
#include "base/log.h"
#include "base/metrics.h"
#include "commit/batch.h"
#include "commit/findings.h"
#include "core/operation_json.h"
#include "store/mirror.h"
#include "store/operations.h"
#include "store/outbox.h"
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

static void send_operations(Batch *batch)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    EACH (const Held, held, batch->held) {
        if (held->is_new || is_dirty(held))
            g_ptr_array_add(held->is_new ? added : changed, held->operation);
    }
    operations_insert(batch->db, added);
    operations_update(batch->db, changed);
    db_send_table(batch->db, SQL_TIMELINE_ADD, batch->timeline);
}

static void send_callbacks(Batch *batch)
{
    if (!batch->service->config->notify_url)
        return;
    g_autoptr(GPtrArray) documents = outbox_documents_new();
    EACH (const Held, held, batch->held) {
        if (has_news(held))
            g_ptr_array_add(documents, operation_json(held->operation, batch->moment.now));
    }
    outbox_add(batch->db, "operation.updated", documents, batch->moment.now);
}

/* A parent's embedded children are only as good as that copy of the parent. */
static void send_children(Batch *batch, const GPtrArray *changes)
{
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    EACH (Sighting, sighting, batch->sightings) {
        if (sighting->embedded_in && sighting->embedded_in->stored)
            g_ptr_array_add(children, sighting);
    }
    EACH (const Change, change, changes) {
        if (!change->evidence)
            continue;
        EACH (WholeList, list, change->evidence->whole_lists) {
            if (list->embedded_in->stored > STORED_NEW)
                g_ptr_array_add(lists, list);
        }
    }
    mirror_send_objects(batch->db, children);
    mirror_send_parents(batch->db, batch->sightings);
    mirror_send_whole_lists(batch->db, lists);
}

static bool is_wanted(const Fetch *fetch)
{
    const Sighting *cause = fetch->if_changed;
    return (!fetch->if_new || fetch->if_new->stored) &&
           (!cause || cause->stored == STORED_NEW || cause->stored == STORED_CHANGED);
}

static void send_fetches(Batch *batch, const GPtrArray *changes)
{
    EACH (const Sighting, seen, batch->sightings) {
        if (!seen->tied || !seen->stored)
            continue;
        g_autofree char *path =
            resource_object_path(resource_of_type(seen->type), seen->parent_id, seen->id);
        if (path)
            batch_fetch(batch, seen->account, path, seen->type, seen->id,
                        version_outranked_at(seen->version));
    }
    g_autoptr(GPtrArray) fetches = g_ptr_array_new();
    g_ptr_array_extend(fetches, batch->own->fetches, NULL, NULL);
    EACH (const Change, change, changes) {
        if (!change->evidence)
            continue;
        EACH (Fetch, fetch, change->evidence->fetches) {
            if (is_wanted(fetch))
                g_ptr_array_add(fetches, fetch);
        }
    }
    mirror_send_fetches(batch->db, fetches, batch->moment.now,
                        stripe_clock_lead(batch->service->stripe));
}

/* Only what Stripe has shown: a caller may name an account that does not exist. */
static void send_accounts(Batch *batch)
{
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    EACH (const Sighting, sighting, batch->sightings) {
        if (*sighting->account && !sighting->undated)
            g_ptr_array_add(accounts, (char *)sighting->account);
    }
    if (accounts->len > 0)
        db_send(batch->db, SQL_MIRROR_ADD_ACCOUNTS, DB_ARGS(db_texts(accounts)));
}

static void announce(const Batch *batch)
{
    EACH (const Held, held, batch->held) {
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

bool batch_close(Batch *batch, const GPtrArray *changes, Error *error)
{
    send_operations(batch);
    send_callbacks(batch);
    send_children(batch, changes);
    send_fetches(batch, changes);
    send_accounts(batch);
    EACH (Change, change, changes) {
        if (change->write && change->error.kind == ERROR_NONE)
            change->write(change, batch->db);
    }
    if (!db_commit(batch->db, error))
        return false;
    announce(batch);
    findings_announce(batch->raised);
    return true;
}
