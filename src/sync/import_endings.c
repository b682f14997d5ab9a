#include "sync/import_endings.h"

#include "store/mirror.h"
#include "stripe/catalogue.h"
#include "sync/recurring_reads.h"
#include "sync/searches.h"

static EndedImport import_from(const DbRows *rows, int row)
{
    bool account_gone = same(db_get_text(rows, row, "failure"), "account_gone");
    return (EndedImport){
        .id = db_get_text(rows, row, "id"),
        .account = db_get_text(rows, row, "account"),
        .path = db_get_text(rows, row, "path"),
        .filters = db_get_text(rows, row, "filters"),
        .parent_id = db_get_text(rows, row, "parent_id"),
        .purpose = name_index(purpose_names, PURPOSE_COUNT, db_get_text(rows, row, "purpose")),
        .began = db_get_int(rows, row, "created"),
        .from = db_get_int(rows, row, "from_second"),
        .to = db_get_int(rows, row, "to_second"),
        .top = db_get_int(rows, row, "top_second"),
        .pages = db_get_int(rows, row, "pages"),
        .objects = db_get_int(rows, row, "new") + db_get_int(rows, row, "changed") +
                   db_get_int(rows, row, "unchanged"),
        .complete = same(db_get_text(rows, row, "state"), "complete"),
        .covers = db_get_bool(rows, row, "covers"),
        .refused = account_gone || same(db_get_text(rows, row, "failure"), "refused"),
        .account_gone = account_gone,
        .error = db_get_text(rows, row, "last_error"),
    };
}

/* Lists leave out what has been deleted, so what a whole list did not show may be gone. */
static void send_what_it_left_out(const Service *service, Db *db, const EndedImport *import)
{
    const Resource *resource = resource_listed_at(import->path, import->filters);
    if (!resource || !import->complete || !import->covers || import->purpose == PURPOSE_SCAN)
        return;
    if (resource->embedded_as && import->parent_id && !import->from) {
        Version listed = version_of_event(import->top * SECOND, RANK_DELETION);
        WholeList list = {import->account, resource->type, import->parent_id, listed, NULL};
        g_autoptr(GPtrArray) lists = g_ptr_array_new();
        g_ptr_array_add(lists, &list);
        mirror_send_whole_lists(db, lists);
    } else if (resource->flags & DELETABLE && !resource->parent) {
        Version listed = version_of_read(import->began + stripe_clock_lead(service->stripe), 0, 0);
        db_send(db, SQL_FETCHES_ADD_UNLISTED,
                DB_ARGS(db_text(import->account), db_text(resource->type), db_text(import->path),
                        db_int(import->from), db_int(import->top), db_int(listed)));
    }
}

static bool conclude(Service *service, Db *db, const EndedImport *import, Error *error)
{
    bool searched = import->purpose == PURPOSE_SCAN || import->purpose == PURPOSE_SETTLE;
    bool scheduled = import->purpose == PURPOSE_EVENTS || import->purpose == PURPOSE_SCHEDULED;
    if ((searched && !reconciler_conclude(service, db, import, error)) ||
        (scheduled && !schedules_conclude(service, db, import, error)))
        return false;
    db_set_patience(db, MINUTE);
    send_what_it_left_out(service, db, import);
    return db_query(db, SQL_IMPORTS_CONCLUDE, DB_ARGS(db_text(import->id)), error) != NULL;
}

int conclude_imports(Service *service, Db *db, Error *error)
{
    const DbRows *ended = db_query(db, SQL_IMPORTS_FINISHED, NO_ARGS, error);
    for (int row = 0; row < db_count(ended); row++) {
        EndedImport import = import_from(ended, row);
        if (!conclude(service, db, &import, error))
            return -1;
    }
    return ended ? db_count(ended) : -1;
}
