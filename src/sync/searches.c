#include "sync/searches.h"

#include "base/json.h"
#include "base/json_write.h"
#include "commit/batch.h"
#include "sync/imports.h"

#define PAUSE_BETWEEN_SCANS (2 * SECOND)

/* An object can become listable a while after its `created`. */
#define SCAN_OVERLAP (5 * MINUTE)

/* How far before the first attempt each kind of search starts, beyond the measured skew. A scan
 * that misses costs only time; a settling search that misses would call a payment absent. */
#define SCAN_MARGIN (5 * SECOND)
#define SETTLE_MARGIN (15 * MINUTE)

/* A scan serves all operations on its list, but a read of a target serves only one. So after the
 * first few minutes, only some scans are followed by one. */
enum {
    EARLY_CHECKS = 8,
    LATER_CHECKS_PER_READ = 4,
};

static Millis skew(const Service *service)
{
    return ABS(stripe_clock_lead(service->stripe));
}

static void send_search(Service *service, Db *db, const DbRows *due, int row, Millis now)
{
    bool settling = same(db_get_text(due, row, "purpose"), purpose_names[PURPOSE_SETTLE]);
    Millis since = db_get_int(due, row, "since") - skew(service);
    Millis unread = db_get_int(due, row, "unread_second") * SECOND;
    const char *list = db_get_text(due, row, "list");
    Millis from =
        settling ? since - SETTLE_MARGIN : MAX(since - SCAN_MARGIN, unread - SCAN_OVERLAP);
    ImportPlan plan = {.purpose = settling ? PURPOSE_SETTLE : PURPOSE_SCAN,
                       .account = db_get_text(due, row, "account"),
                       .path = list,
                       .from = MAX(from / SECOND, 1),
                       .with_events = settling && !g_str_has_suffix(list, "/events") &&
                                      g_str_has_prefix(list, "/v1/")};
    g_free(import_send(db, &plan, now));
}

int reconciler_start_searches(Service *service, Db *db, Error *error)
{
    /* Operations from one incident come due one by one, and should share a settling search. */
    Millis settle_pause = CLAMP(service->config->settle_after / 24, PAUSE_BETWEEN_SCANS, HOUR);
    Millis now = clock_now();
    const DbRows *due =
        db_query(db, SQL_SEARCHES_DUE,
                 DB_ARGS(db_time(now), db_int(PAUSE_BETWEEN_SCANS), db_int(settle_pause)), error);
    if (db_count(due) == 0)
        return due ? 0 : -1;
    for (int row = 0; row < db_count(due); row++)
        send_search(service, db, due, row, now);
    return db_sync(db, error) ? db_count(due) : -1;
}

typedef struct {
    Change change;
    const EndedImport *import;
    const char *look_alikes; /* a JSON array of ids */
} Outcome;

static GString *describe(const EndedImport *import, const Search *search, const char *look_alikes)
{
    GString *detail = json_new_object();
    json_put_string(detail, "import", import->id);
    json_put_string(detail, "list", import->path);
    json_put_bool(detail, "settling", search->settling);
    json_put_bool(detail, "complete", search->complete);
    json_put_time(detail, "began", search->began);
    json_put_time(detail, "from", import->from * SECOND);
    json_put_time(detail, "to", import->top * SECOND);
    json_put_int(detail, "pages", import->pages);
    json_put_int(detail, "objects", import->objects);
    if (search->settling)
        json_put_bool(detail, "look_alike", search->look_alike != NULL);
    if (search->look_alike)
        json_put_raw(detail, "look_alikes", bytes_of(look_alikes));
    if (!search->complete)
        json_put_string(detail, "error", import->error);
    return detail;
}

static bool apply_search(Change *change, Batch *batch, Operation **subject, Error *error)
{
    (void)error;
    const Outcome *outcome = (Outcome *)change;
    const EndedImport *import = outcome->import;
    Operation *operation = *subject;
    if (operation->state != STATE_UNKNOWN)
        return true;

    g_autoptr(cJSON) look_alikes = json_parse(bytes_of(outcome->look_alikes));
    Search search = {.id = import->id,
                     .metadata_key = batch->service->config->metadata_key,
                     .began = import->began,
                     /* The earliest attempt that it left the whole margin for. */
                     .from = import->from * SECOND + SETTLE_MARGIN,
                     .settling = import->purpose == PURPOSE_SETTLE,
                     .complete = import->complete,
                     .refused = import->refused,
                     .look_alike = cJSON_GetStringValue(look_alikes->child)};
    operation_searched(operation, &search, &batch->moment);
    batch_note(batch, operation->id, "scan", import->id,
               describe(import, &search, outcome->look_alikes));
    if (search.settling || operation->checks <= EARLY_CHECKS ||
        operation->checks % LATER_CHECKS_PER_READ == 0)
        batch_read_what_it_acts_on(batch, operation);
    return true;
}

/* Gives how many operations it told, or -1. */
static int conclude_some(Service *service, Db *db, const EndedImport *search, Error *error)
{
    const DbRows *waiting = db_query(
        db, SQL_SEARCHES_WAITING,
        DB_ARGS(db_text(search->account), db_text(search->path), db_time(search->began),
                db_bool(search->purpose == PURPOSE_SETTLE), db_int(SCAN_MARGIN + skew(service))),
        error);
    if (db_count(waiting) == 0)
        return waiting ? 0 : -1;

    g_autofree Outcome *outcomes = g_new0(Outcome, (gsize)db_count(waiting));
    g_autoptr(GPtrArray) changes = g_ptr_array_new();
    for (int row = 0; row < db_count(waiting); row++) {
        outcomes[row] = (Outcome){
            .change = {.operation_id = db_get_text(waiting, row, "id"), .apply = apply_search},
            .import = search,
            .look_alikes = db_get_text(waiting, row, "look_alikes")};
        g_ptr_array_add(changes, &outcomes[row]);
    }
    commit_all(service->committer, db, changes);
    int told = (int)changes->len;
    EACH (Change, change, changes) {
        operation_free(change->operation);
        if (change->error.kind != ERROR_NONE) {
            *error = change->error;
            told = -1;
        }
    }
    return told;
}

bool reconciler_conclude(Service *service, Db *db, const EndedImport *search, Error *error)
{
    /* Each one told is due again only after the search began, so it is not picked twice. */
    int told;
    while ((told = conclude_some(service, db, search, error)) > 0)
        continue;
    return told == 0;
}
