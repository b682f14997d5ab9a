#include "sync/import_endings.h"

#include "store/fetches.h"
#include "store/mirror.h"
#include "stripe/catalogue.h"

/* Lists leave out what has been deleted, so what a whole list did not show may be gone. */
static void send_what_it_left_out(const Stripe *stripe, Db *db, const EndedImport *ended)
{
    const Import *import = &ended->import;
    const Resource *resource = resource_listed_at(import->path, import->filters);
    if (!resource || !ended->complete || !ended->covers || import->purpose == PURPOSE_SCAN)
        return;
    if (resource->embedded_as && import->parent_id && !import->from) {
        Version listed = version_of_event(ended->top * SECOND, RANK_DELETION);
        WholeList list = {import->account, resource->type, import->parent_id, listed, NULL};
        g_autoptr(GPtrArray) lists = g_ptr_array_new();
        g_ptr_array_add(lists, &list);
        mirror_send_whole_lists(db, lists);
    } else if (resource->flags & DELETABLE && !resource->parent) {
        Version listed = version_of_read(import->began + stripe_clock_lead(stripe), 0, 0);
        fetch_send_unlisted(db, &(CompleteList){import->account, resource->type, import->path,
                                                import->from, ended->top, listed});
    }
}

int import_endings_conclude(Searches *searches, RecurringReads *recurring, const Stripe *stripe,
                            Db *db, Error *error)
{
    const GPtrArray *all_ended = import_list_ended(db, error);
    if (!all_ended)
        return -1;
    EACH (const EndedImport, ended, all_ended) {
        Purpose purpose = ended->import.purpose;
        bool searched = purpose == PURPOSE_SCAN || purpose == PURPOSE_SETTLE;
        bool recurs = purpose == PURPOSE_EVENTS || purpose == PURPOSE_SCHEDULED;
        if ((searched && !searches_conclude(searches, db, ended, error)) ||
            (recurs && !recurring_reads_conclude(recurring, db, ended, error)))
            return -1;
        db_set_patience(db, MINUTE);
        send_what_it_left_out(stripe, db, ended);
        if (!import_conclude(db, ended->import.id, error))
            return -1;
    }
    return (int)all_ended->len;
}
