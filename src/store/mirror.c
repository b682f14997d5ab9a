#include "store/mirror.h"

static int by_event(const void *a, const void *b)
{
    const Event *left = *(Event *const *)a;
    const Event *right = *(Event *const *)b;
    int order = strcmp(left->id, right->id);
    return order ? order : (int)left->source - (int)right->source;
}

const DbRows *mirror_send_events(Db *db, GPtrArray *events, Millis now)
{
    g_ptr_array_sort(events, by_event);
    g_autoptr(DbTable) table = db_table_new();
    guint kept = 0;
    EACH (Event, event, events) {
        event->stored = STORED_NOTHING;
        if (kept > 0 && same(event->id, ((Event *)events->pdata[kept - 1])->id))
            continue;
        events->pdata[kept++] = event;
        db_table_add(table,
                     DB_ARGS(db_text(event->id), db_text(event->type), db_text(event->account),
                             db_bool(event->livemode), db_text(event->api_version),
                             db_time(event->created), db_text(event->object_id),
                             db_text(event->object_type), db_text(event->operation_id),
                             db_text(event->idempotency_key), db_text(event->request_id),
                             db_bool(event->source == SOURCE_WEBHOOK), db_time(now),
                             db_bytes(event->body)));
    }
    g_ptr_array_set_size(events, (gint)kept);
    return db_send_table(db, SQL_MIRROR_STORE_EVENTS, table);
}

/* Rows come back in the order sent, less those that changed nothing. */
void mirror_mark_events(const DbRows *rows, const GPtrArray *events)
{
    int row = 0;
    EACH (Event, event, events) {
        if (row < db_count(rows) && same(event->id, db_get_text(rows, row, "id")))
            event->stored = db_get_bool(rows, row++, "is_new") ? STORED_NEW : STORED_NOTHING;
    }
}

static int compare_identity(const Sighting *a, const Sighting *b)
{
    int order = strcmp(a->id, b->id);
    if (order == 0)
        order = strcmp(a->type, b->type);
    return order ? order : strcmp(a->account, b->account);
}

static Version stored_version(const Sighting *sighting)
{
    return sighting->undated ? 0 : sighting->version;
}

static int by_object_newest_first(const void *a, const void *b)
{
    const Sighting *left = *(Sighting *const *)a;
    const Sighting *right = *(Sighting *const *)b;
    int order = compare_identity(left, right);
    return order ? order
                 : (stored_version(left) < stored_version(right)) -
                       (stored_version(left) > stored_version(right));
}

static void keep_newest_of_each(GPtrArray *sightings)
{
    g_ptr_array_sort(sightings, by_object_newest_first);
    guint kept = 0;
    EACH (Sighting, sighting, sightings) {
        sighting->stored = STORED_NOTHING;
        sighting->tied = false;
        Sighting *newest = kept > 0 ? sightings->pdata[kept - 1] : NULL;
        if (!newest || compare_identity(newest, sighting) != 0)
            sightings->pdata[kept++] = sighting;
        else if (!sighting->undated && sighting->version == newest->version)
            newest->tied |= !bytes_equal(sighting->data, newest->data);
    }
    g_ptr_array_set_size(sightings, (gint)kept);
}

const DbRows *mirror_send_objects(Db *db, GPtrArray *sightings)
{
    keep_newest_of_each(sightings);
    g_autoptr(DbTable) table = db_table_new();
    EACH (const Sighting, seen, sightings) {
        db_table_add(table,
                     DB_ARGS(db_text(seen->id), db_text(seen->type), db_text(seen->account),
                             db_int(stored_version(seen)), db_bool(seen->tied),
                             db_bool(seen->deleted), db_time(seen->created), db_text(seen->status),
                             db_int_unless(seen->amount, NO_AMOUNT), db_text(seen->currency),
                             db_text(seen->operation_id), db_text(seen->parent_id),
                             db_text(seen->event ? seen->event->id : NULL),
                             db_text(seen->api_version), db_bytes(seen->data)));
    }
    return db_send_table(db, SQL_MIRROR_STORE_OBJECTS, table);
}

void mirror_mark_objects(const DbRows *rows, const GPtrArray *sightings)
{
    int row = 0;
    EACH (Sighting, sighting, sightings) {
        if (row == db_count(rows) || !same(sighting->id, db_get_text(rows, row, "id")) ||
            !same(sighting->type, db_get_text(rows, row, "type")) ||
            !same(sighting->account, db_get_text(rows, row, "account")))
            continue;
        sighting->stored = db_get_bool(rows, row, "is_new")    ? STORED_NEW
                           : db_get_bool(rows, row, "changed") ? STORED_CHANGED
                                                               : STORED_UNCHANGED;
        sighting->tied = db_get_bool(rows, row++, "tied");
    }
}

void mirror_send_parents(Db *db, const GPtrArray *sightings)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const Sighting, seen, sightings) {
        if (seen->parent_id && !seen->stored)
            db_table_add(table, DB_ARGS(db_text(seen->id), db_text(seen->type),
                                        db_text(seen->account), db_text(seen->parent_id)));
    }
    db_send_table(db, SQL_MIRROR_ADOPT_CHILDREN, table);
}

void mirror_send_fetches(Db *db, const GPtrArray *fetches, Millis now, Millis stripe_lead)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const Fetch, fetch, fetches) {
        /* An event may claim any time at all. */
        Millis due = CLAMP(fetch->not_before - stripe_lead, now, now + 10 * MINUTE);
        db_table_add(
            table, DB_ARGS(db_text(fetch->account), db_text(fetch->path), db_text(fetch->filters),
                           db_text(fetch->type), db_text(fetch->id), db_bool(fetch->is_list),
                           db_bool(fetch->for_user), db_time(due), db_bool(fetch->for_operation)));
    }
    db_send_table(db, SQL_FETCHES_ADD, table);
}

void mirror_send_whole_lists(Db *db, const GPtrArray *whole_lists)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const WholeList, list, whole_lists) {
        db_table_add(table, DB_ARGS(db_text(list->account), db_text(list->type),
                                    db_text(list->parent_id), db_int(list->version)));
    }
    db_send_table(db, SQL_MIRROR_PRUNE_CHILDREN, table);
}
