#include "sync/searches.h"

#include "base/json.h"
#include "base/json_write.h"
#include "commit/targets.h"
#include "store/searches.h"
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

struct Searches {
    const Config *config;
    const Stripe *stripe;
    Committer *committer;
};

Searches *searches_new(const Config *config, const Stripe *stripe, Committer *committer)
{
    return g_memdup2(&(Searches){config, stripe, committer}, sizeof(Searches));
}

void searches_free(Searches *searches)
{
    g_free(searches);
}

static Millis skew(const Searches *searches)
{
    return ABS(stripe_clock_lead(searches->stripe));
}

static void send_search(const Searches *searches, Db *db, const DueSearch *due, Millis now)
{
    bool settling = due->purpose == PURPOSE_SETTLE;
    Millis since = due->since - skew(searches);
    Millis unread = due->unread_second * SECOND;
    const char *list = due->list;
    Millis from =
        settling ? since - SETTLE_MARGIN : MAX(since - SCAN_MARGIN, unread - SCAN_OVERLAP);
    ImportPlan plan = {.purpose = due->purpose,
                       .account = due->account,
                       .path = list,
                       .from = MAX(from / SECOND, 1),
                       .with_events = settling && !g_str_has_suffix(list, "/events") &&
                                      g_str_has_prefix(list, "/v1/")};
    g_free(import_send(db, &plan, now));
}

int searches_start_due(Searches *searches, Db *db, Error *error)
{
    /* Operations from one incident come due one by one, and should share a settling search. */
    Millis settle_pause = CLAMP(searches->config->settle_after / 24, PAUSE_BETWEEN_SCANS, HOUR);
    Millis now = clock_now();
    const GPtrArray *lists = search_list_due(db, now, PAUSE_BETWEEN_SCANS, settle_pause, error);
    if (!lists || lists->len == 0)
        return lists ? 0 : -1;
    EACH (const DueSearch, due, lists)
        send_search(searches, db, due, now);
    return db_sync(db, error) ? (int)lists->len : -1;
}

/* The news of one search, for one operation. */
typedef struct {
    Change change;
    const EndedImport *ended;
    const char *metadata_key;
    const char *look_alikes; /* a JSON array of ids */
} Outcome;

static GString *describe(const EndedImport *ended, const Search *search, const char *look_alikes)
{
    const Import *import = &ended->import;
    GString *detail = json_new_object();
    json_put_string(detail, "import", import->id);
    json_put_string(detail, "list", import->path);
    json_put_bool(detail, "settling", search->settling);
    json_put_bool(detail, "complete", search->complete);
    json_put_time(detail, "began", search->began);
    json_put_time(detail, "from", import->from * SECOND);
    json_put_time(detail, "to", ended->top * SECOND);
    json_put_int(detail, "pages", ended->pages);
    json_put_int(detail, "objects", ended->objects);
    if (search->settling)
        json_put_bool(detail, "look_alike", search->look_alike != NULL);
    if (search->look_alike)
        json_put_raw(detail, "look_alikes", bytes_of(look_alikes));
    if (!search->complete)
        json_put_string(detail, "error", ended->error);
    return detail;
}

static bool apply_search(Change *change, Batch *batch, Operation **subject, Error *error)
{
    (void)error;
    const Outcome *outcome = (Outcome *)change;
    const EndedImport *ended = outcome->ended;
    const Import *import = &ended->import;
    Operation *operation = *subject;
    if (operation->state != STATE_UNKNOWN)
        return true;

    g_autoptr(cJSON) look_alikes = json_parse(bytes_of(outcome->look_alikes));
    Search search = {.id = import->id,
                     .metadata_key = outcome->metadata_key,
                     .began = import->began,
                     /* The earliest attempt that it left the whole margin for. */
                     .from = import->from * SECOND + SETTLE_MARGIN,
                     .settling = import->purpose == PURPOSE_SETTLE,
                     .complete = ended->complete,
                     .refused = ended->failure == FAILURE_REFUSED ||
                                ended->failure == FAILURE_ACCOUNT_GONE,
                     .look_alike = cJSON_GetStringValue(look_alikes->child)};
    operation_searched(operation, &search, &batch->moment);
    batch_note(batch, operation->id, "scan", import->id,
               describe(ended, &search, outcome->look_alikes));
    if (search.settling || operation->checks <= EARLY_CHECKS ||
        operation->checks % LATER_CHECKS_PER_READ == 0)
        batch_read_what_it_acts_on(batch, operation);
    return true;
}

/* Gives how many operations it told, or -1. */
static int conclude_some(Searches *searches, Db *db, const EndedImport *ended, Error *error)
{
    const GPtrArray *waiting =
        search_list_waiting(db, &ended->import, SCAN_MARGIN + skew(searches), error);
    if (!waiting || waiting->len == 0)
        return waiting ? 0 : -1;

    g_autofree Outcome *outcomes = g_new0(Outcome, waiting->len);
    g_autoptr(GPtrArray) changes = g_ptr_array_new();
    EACH (const WaitingOperation, operation, waiting) {
        Outcome *outcome = &outcomes[changes->len];
        *outcome = (Outcome){.change = {.operation_id = operation->id, .apply = apply_search},
                             .ended = ended,
                             .metadata_key = searches->config->metadata_key,
                             .look_alikes = operation->look_alikes};
        g_ptr_array_add(changes, outcome);
    }
    commit_all(searches->committer, db, changes);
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

bool searches_conclude(Searches *searches, Db *db, const EndedImport *ended, Error *error)
{
    /* Each one told is due again only after the search began, so it is not picked twice. */
    int told;
    while ((told = conclude_some(searches, db, ended, error)) > 0)
        continue;
    return told == 0;
}
