#include "sync/period_reads.h"

#include "core/facts.h"
#include "store/coverage.h"
#include "sync/imports.h"

/* A read vouches only for what was made this long before it, so an earlier one would be wasted. */
#define READING_LAG (STRIPE_SKEW + SECOND)
#define PAUSE_BETWEEN_READS (2 * SECOND)

/* A read has to begin well inside Stripe's 30 days to count as coverage. */
#define READABLE_HISTORY (EVENT_HISTORY - DAY)

/* Stripe can fail to make an event, so a longer period has every list read, however idle
 * it looks. */
#define LONGEST_IDLE_PERIOD HOUR

/* Scans leave short stretches of coverage. Reading one again costs less than reading around it. */
#define SHORTEST_STRETCH_TO_SKIP HOUR

typedef struct {
    Db *db;
    const PeriodRequest *request;
    SecondRange seconds;
    bool has_ended, within_budget;
} PeriodReader;

static const GPtrArray *list_gaps(Db *db, const ListStretch *stretch, Error *error)
{
    const Resource *resource = resource_listed_at(stretch->path, "");
    g_autoptr(GPtrArray) passes = g_ptr_array_new();
    for (const char *pass; (pass = resource_pass(resource, (int)passes->len));)
        g_ptr_array_add(passes, (char *)pass);
    return coverage_list_gaps(db, stretch, passes, error);
}

static bool start_reads(Db *db, const ListStretch *stretch, const GPtrArray *gaps, Error *error)
{
    ImportPlan plan = {
        .purpose = PURPOSE_REPORT, .account = stretch->account, .path = stretch->path};
    EACH (const SecondRange, gap, gaps) {
        if (plan.from && (gap->from - plan.to) * SECOND > SHORTEST_STRETCH_TO_SKIP) {
            g_free(import_send(db, &plan, clock_now()));
            plan.from = 0;
        }
        plan.from = plan.from ? plan.from : gap->from;
        plan.to = gap->to;
    }
    g_free(import_send(db, &plan, clock_now()));
    return db_sync(db, error);
}

/* Finds how `reading->path` stands from the second `from` on. With `may_start`, reads the rest. */
static bool read_list(const PeriodReader *reader, int64_t from, bool may_start,
                      ListReading *reading, Error *error)
{
    ListStretch stretch = {reader->request->account, reading->path, {from, reader->seconds.to}};
    if (from > reader->seconds.to)
        return true;
    /* In this order, a read that ends in between is not started again. */
    ReportReads reads;
    if (!coverage_sum_report_reads(reader->db, &stretch, reader->request->asked_at, &reads, error))
        return false;
    const GPtrArray *gaps = list_gaps(reader->db, &stretch, error);
    reading->objects = reads.objects;
    if (!gaps || gaps->len == 0)
        return gaps != NULL;

    const SecondRange *first = gaps->pdata[0], *last = gaps->pdata[gaps->len - 1];
    reading->missing_from = first->from * SECOND;
    reading->missing_to = (last->to + 1) * SECOND;
    if (reads.refusal) {
        reading->state = READING_REFUSED;
        reading->error = reads.refusal;
    } else if (!reader->within_budget) {
        reading->state = READING_HELD_BACK;
        reading->error = "The read budget is spent. Raise CLOSEOUT_READ_BUDGET.";
    } else {
        reading->state = READING_UNDER_WAY;
        reading->error = reads.trouble;
        if (may_start && reader->has_ended && !reads.running &&
            clock_now() - reads.last_ended >= PAUSE_BETWEEN_READS)
            return start_reads(reader->db, &stretch, gaps, error);
    }
    return true;
}

static const char *transaction_list(void)
{
    return resource_of_type("balance_transaction")->path;
}

/* Whatever happens on an account shows in one of these two lists. */
static bool is_witness(const char *path)
{
    return same(path, EVENT_LIST) || same(path, transaction_list());
}

typedef enum {
    PERIOD_NEEDS_EVERY_LIST,
    PERIOD_MAY_BE_IDLE,
    PERIOD_IDLE,
} PeriodKind;

static bool find_period_kind(const PeriodReader *reader, PeriodKind *kind, Error *error)
{
    const PeriodRequest *request = reader->request;
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    EACH (const char, path, request->paths) {
        const Resource *resource = resource_listed_at(path, "");
        if (resource && !is_witness(path))
            g_ptr_array_add(types, (char *)resource->type);
    }
    *kind = PERIOD_NEEDS_EVERY_LIST;
    if (types->len == 0 || request->to - request->from > LONGEST_IDLE_PERIOD ||
        request->from < clock_now() - READABLE_HISTORY)
        return true;

    g_ptr_array_add(types, "balance_transaction");
    ListReading events = {.path = EVENT_LIST}, transactions = {.path = transaction_list()};
    bool active;
    if (!read_list(reader, reader->seconds.from, true, &events, error) ||
        !read_list(reader, reader->seconds.from, true, &transactions, error) ||
        !coverage_find_activity(reader->db, request->account, types, reader->seconds, &active,
                                error))
        return false;
    ReadingState worse = MAX(events.state, transactions.state);
    if (!active && worse <= READING_UNDER_WAY)
        *kind = worse == READING_COMPLETE ? PERIOD_IDLE : PERIOD_MAY_BE_IDLE;
    return true;
}

GPtrArray *period_read(Pacing *pacing, Db *db, const PeriodRequest *request, Error *error)
{
    Purposes allowed = pacing_allowance(pacing, *request->account).allowed;
    PeriodReader reader = {.db = db,
                           .request = request,
                           /* An import takes the second 0 for "no bound". */
                           .seconds = {MAX(request->from / SECOND, 1), (request->to - 1) / SECOND},
                           .has_ended = pacing_stripe_now(pacing) >= request->to + READING_LAG,
                           .within_budget = allowed & PURPOSE_BIT(PURPOSE_REPORT)};
    Millis first_seen = coverage_first_seen(db, request->account, error);
    PeriodKind kind;
    if (!first_seen || !find_period_kind(&reader, &kind, error))
        return NULL;
    int64_t first_event = MAX(first_seen, clock_now() - READABLE_HISTORY) / SECOND;

    g_autoptr(GPtrArray) readings = g_ptr_array_new_with_free_func(g_free);
    EACH (const char, path, request->paths) {
        ListReading *reading = g_memdup2(&(ListReading){.path = path}, sizeof *reading);
        g_ptr_array_add(readings, reading);
        if (kind == PERIOD_IDLE)
            continue;
        int64_t from = MAX(reader.seconds.from, same(path, EVENT_LIST) ? first_event : 0);
        if (!read_list(&reader, from, kind == PERIOD_NEEDS_EVERY_LIST, reading, error))
            return NULL;
    }
    return g_steal_pointer(&readings);
}
