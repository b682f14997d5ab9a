#include "close/sources.h"

#include "store/coverage.h"
#include "store/money_figures.h"
#include "store/reports.h"
#include "sync/imports.h"
#include "sync/watched.h"

#define PAUSE_AFTER_FAILED_READING (5 * SECOND)

/* A payout or a dispute from this long before a period can still be open in it. */
static const struct {
    const char *path;
    Millis reach;
} lookbacks[] = {{"/v1/payouts", 14 * DAY}, {"/v1/disputes", 180 * DAY}};

typedef struct {
    const ReportsConfig *config;
    Db *db;
    const char *account;
    Period period; /* as far as it has passed */
    Millis asked_at;
    Sources *sources;
} Gathering;

static const char *keep(Sources *sources, const char *text)
{
    return text ? g_string_chunk_insert_const(sources->texts, text) : NULL;
}

/* A list that is needed for several reasons is shown once, in its least hopeful state. */
static void note(Sources *sources, ReportSource source)
{
    source.path = keep(sources, source.path);
    source.filters = keep(sources, source.filters ? source.filters : "");
    source.error = keep(sources, source.error);
    source.denied = source.state == READING_REFUSED && source.error ? source.path : NULL;
    source.repair = keep(sources, source.repair);
    EACH (ReportSource, known, sources->lists) {
        if (known->path == source.path && known->filters == source.filters) {
            if (source.state > known->state || source.repair)
                *known = source;
            return;
        }
    }
    g_ptr_array_add(sources->lists, g_memdup2(&source, sizeof source));
}

/* Gives the least hopeful of their states in `*state`. */
static bool read_lists(const Gathering *gathering, const GPtrArray *paths, Period period,
                       ReadingState *state, Error *error)
{
    PeriodRequest request = {gathering->account, paths, period.from, period.to,
                             gathering->asked_at};
    *state = READING_COMPLETE;
    if (period.from >= period.to)
        return true;
    g_autoptr(GPtrArray) readings =
        period_read(gathering->config->pacing, gathering->db, &request, error);
    if (!readings)
        return false;
    EACH (const ListReading, reading, readings) {
        Period missing = {reading->missing_from, reading->missing_to};
        Millis read = MAX(period.to - period.from - (missing.to - missing.from), 0);
        note(gathering->sources,
             (ReportSource){.path = reading->path,
                            .state = reading->state,
                            .missing = missing,
                            .progress = (int)(100 * read / (period.to - period.from)),
                            .error = reading->error});
        *state = MAX(*state, reading->state);
    }
    return true;
}

static bool read_list(const Gathering *gathering, const char *path, Period period,
                      ReadingState *state, Error *error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, (char *)path);
    return read_lists(gathering, paths, period, state, error);
}

/* Whether `latest` will do for the report. If not, has the balance read, and says how that goes. */
static bool await_reading(const Gathering *gathering, BalanceReader *reader, Millis not_before,
                          const BalanceReading *latest)
{
    const ReportsConfig *config = gathering->config;
    ReportSource *balance = &gathering->sources->balance;
    bool fresh = latest && latest->taken_at >= not_before;
    if (fresh && !latest->error)
        return true;
    balance->error = fresh ? keep(gathering->sources, latest->error) : NULL;
    if (fresh && latest->denied) {
        balance->denied = keep(gathering->sources, latest->denied);
        balance->state = READING_REFUSED;
    } else if (!(pacing_allowance(config->pacing, *gathering->account).allowed &
                 PURPOSE_BIT(PURPOSE_REPORT))) {
        balance->state = READING_HELD_BACK;
        balance->error = "The read budget is spent. Raise CLOSEOUT_READ_BUDGET.";
    } else if (!identity_credentials(config->identity)->checked) {
        balance->error = "Stripe has not confirmed the key yet.";
    } else if (clock_now() >=
               (fresh ? latest->taken_at + PAUSE_AFTER_FAILED_READING : not_before)) {
        balance_reader_ask(reader, gathering->account);
    }
    return false;
}

/* The balance is rolled back from its reading, so the transactions are needed up to then, and back
 * to the reading that it is compared with. */
static bool prove_balance(const Gathering *gathering, const BalanceReadings *readings, Error *error)
{
    Sources *sources = gathering->sources;
    Millis as_of = readings->latest->as_of;
    Period needed = {MIN(gathering->period.from, readings->sound ? readings->sound->as_of : as_of),
                     MAX(gathering->period.to, as_of)};
    ReadingState state;
    if (!read_list(gathering, TRANSACTION_LIST, needed, &state, error))
        return false;
    /* The list then has a blocker of its own. */
    if (state != READING_COMPLETE) {
        sources->balance.state = READING_COMPLETE;
        return true;
    }
    if (!proof_make(gathering->config->config, gathering->db, gathering->account,
                    readings->latest->id, &sources->proof, error))
        return false;
    if (sources->proof.relisting) {
        sources->balance.progress = 50;
    } else if (sources->proof.funds && !funds_are_exact(sources->proof.funds)) {
        sources->balance.state = READING_REFUSED;
        sources->balance.error = "So many payments landed during the reading that it allows "
                                 "several amounts. A second reading narrows them down.";
    } else if (sources->proof.funds) {
        sources->balance.state = READING_COMPLETE;
    }
    return true;
}

/* With no lists, only events tell of payouts and disputes, also from before the first start. */
static bool check_early_events(const Gathering *gathering, Millis first_seen, Error *error)
{
    Period early = {gathering->period.from, MIN(gathering->period.to, first_seen)};
    if (early.from / SECOND >= early.to / SECOND)
        return true;
    ListStretch stretch = {
        gathering->account, EVENT_LIST, {early.from / SECOND, early.to / SECOND - 1}};
    g_autoptr(GPtrArray) passes = g_ptr_array_new();
    g_ptr_array_add(passes, "");
    const GPtrArray *gaps = coverage_list_gaps(gathering->db, &stretch, passes, error);
    if (gaps && gaps->len > 0)
        note(gathering->sources, (ReportSource){.path = EVENT_LIST,
                                                .state = READING_REFUSED,
                                                .missing = early,
                                                .needs_import = true});
    return gaps != NULL;
}

static bool read_before_period(const Gathering *gathering, const GPtrArray *watched, Error *error)
{
    Millis first_seen = coverage_first_seen(gathering->db, gathering->account, error);
    if (!first_seen)
        return false;
    if (watched->len == 0)
        return check_early_events(gathering, first_seen, error);
    /* From when Closeout met the account, events have told of them. */
    Millis from = gathering->period.from;
    for (size_t i = 0; i < G_N_ELEMENTS(lookbacks); i++) {
        Period before = {MAX(from - lookbacks[i].reach, SECOND),
                         MIN(from, first_seen / SECOND * SECOND)};
        ReadingState state;
        if (g_ptr_array_find_with_equal_func((GPtrArray *)watched, lookbacks[i].path, g_str_equal,
                                             NULL) &&
            !read_list(gathering, lookbacks[i].path, before, &state, error))
            return false;
    }
    return true;
}

static bool note_repairs(const Gathering *gathering, const GPtrArray *watched, Error *error)
{
    const GPtrArray *repairs =
        report_gap_repairs(gathering->db, gathering->account, watched, error);
    if (!repairs)
        return false;
    EACH (const GapRepair, repair, repairs)
        note(gathering->sources,
             (ReportSource){.path = repair->path,
                            .state = repair->running ? READING_UNDER_WAY : READING_REFUSED,
                            .error = repair->error,
                            .repair = repair->import_id,
                            .needs_import = !repair->running});
    return true;
}

static bool read_payout_lines(const Gathering *gathering, Error *error)
{
    ReportScope scope = {gathering->account, gathering->period, .position = INT64_MAX};
    g_autoptr(GPtrArray) no_ids = g_ptr_array_new();
    const GPtrArray *payouts = figures_payouts(gathering->db, &scope, no_ids, error);
    if (!payouts)
        return false;
    EACH (const Payout, payout, payouts) {
        if (!payout_awaits_lines(payout))
            continue;
        g_autofree char *filters = g_strconcat("payout=", payout->id, NULL);
        bool stopped = !payout->lines_awaited && payout->lines_error;
        ImportPlan plan = {.purpose = PURPOSE_REPORT,
                           .account = gathering->account,
                           .path = TRANSACTION_LIST,
                           .filters = filters};
        if (!payout->lines_awaited && !stopped)
            g_free(import_send(gathering->db, &plan, clock_now()));
        note(gathering->sources,
             (ReportSource){.path = TRANSACTION_LIST,
                            .filters = filters,
                            .state = stopped ? READING_REFUSED : READING_UNDER_WAY,
                            .error = payout->lines_error,
                            .needs_import = stopped});
    }
    return db_sync(gathering->db, error);
}

/* The money comes from balance transactions, so they are read whatever CLOSEOUT_IMPORT says. */
static bool read_period(const Gathering *gathering, Error *error)
{
    g_autoptr(GPtrArray) watched = watched_lists(gathering->config->config);
    g_autoptr(GPtrArray) paths = g_ptr_array_copy(watched, NULL, NULL);
    g_ptr_array_add(paths, EVENT_LIST);
    if (!g_ptr_array_find_with_equal_func(paths, TRANSACTION_LIST, g_str_equal, NULL))
        g_ptr_array_add(paths, TRANSACTION_LIST);
    ReadingState state;
    if (!read_lists(gathering, paths, gathering->period, &state, error) ||
        !read_before_period(gathering, watched, error) || !note_repairs(gathering, watched, error))
        return false;
    /* A waiting report asks ten times a second, and adding up its payouts is the costly part. They
     * are not all known before the lists have been read. */
    return state == READING_UNDER_WAY || read_payout_lines(gathering, error);
}

Sources *sources_gather(const ReportsConfig *config, BalanceReader *reader, Db *db,
                        const ReportPlan *plan, Millis asked_at, Error *error)
{
    g_autoptr(Sources) sources = g_new(Sources, 1);
    *sources =
        (Sources){.lists = g_ptr_array_new_with_free_func(g_free),
                  .balance = {.path = BALANCE_PATH, .filters = "", .state = READING_UNDER_WAY},
                  .texts = g_string_chunk_new(1024)};
    /* A period that ends within a moment was meant to end now, by a clock that is a little fast. */
    sources->period_ended = plan->period.to <= clock_now() + 2 * SECOND;
    Gathering gathering = {config, db, plan->account, plan->period, asked_at, sources};
    if (!sources->period_ended)
        gathering.period.to = (asked_at - STRIPE_SKEW) / SECOND * SECOND;
    db_set_patience(db, REPORT_PATIENCE);

    BalanceReadings readings;
    if (!balance_readings(db, plan->account, &readings, error))
        return NULL;
    Millis not_before = MAX(asked_at, gathering.period.to + STRIPE_SKEW);
    bool was_read = await_reading(&gathering, reader, not_before, readings.latest);
    if (was_read && !prove_balance(&gathering, &readings, error))
        return NULL;
    /* The lists wait for the reading, so that one read of the transactions serves both. */
    bool is_next =
        !was_read && sources->balance.state == READING_UNDER_WAY && !sources->balance.error;
    if (!is_next && !read_period(&gathering, error))
        return NULL;
    return g_steal_pointer(&sources);
}

bool sources_are_being_read(const Sources *sources)
{
    bool under_way = sources->balance.state == READING_UNDER_WAY;
    EACH (const ReportSource, list, sources->lists)
        under_way |= list->state == READING_UNDER_WAY;
    return under_way;
}

void sources_free(Sources *sources)
{
    g_ptr_array_unref(sources->lists);
    g_clear_pointer(&sources->proof.funds, g_array_unref);
    g_string_chunk_free(sources->texts);
    g_free(sources);
}
