#include "sync/recurring_reads.h"

#include "commit/findings.h"
#include "core/facts.h"
#include "core/read_times.h"
#include "store/schedules.h"
#include "sync/imports.h"
#include "sync/missed_webhooks.h"
#include "sync/pending_funds.h"
#include "sync/watched.h"

#include <inttypes.h>

#define FIRST_RELIST_REACH (30 * DAY)
#define RELIST_OVERLAP DAY
#define EVENT_OVERLAP (5 * MINUTE)

struct RecurringReads {
    const Config *config;
    Pacing *pacing;
    GPtrArray *paths;
    ScheduledLists lists;
    bool settings_applied;
};

RecurringReads *recurring_reads_new(const Config *config, Pacing *pacing)
{
    GPtrArray *paths = watched_lists(config);
    g_ptr_array_add(paths, EVENT_LIST);
    RecurringReads *recurring = g_new(RecurringReads, 1);
    *recurring =
        (RecurringReads){.config = config,
                         .pacing = pacing,
                         .paths = paths,
                         .lists = {paths, EVENT_LIST, FIRST_RELIST_REACH - RELIST_OVERLAP}};
    return recurring;
}

void recurring_reads_free(RecurringReads *recurring)
{
    g_ptr_array_unref(recurring->paths);
    g_free(recurring);
}

bool recurring_reads_apply_settings(RecurringReads *recurring, Db *db, Error *error)
{
    if (!recurring->settings_applied)
        recurring->settings_applied = schedule_reconsider_all(db, &recurring->lists, error);
    return recurring->settings_applied;
}

static Millis next_run_of(const Config *config, const StoredSchedule *schedule)
{
    bool events = same(schedule->path, EVENT_LIST);
    return next_recurring_read(&(ReadHistory){.connected = *schedule->account,
                                              .lists_events = events,
                                              .event_pause = config->event_poll,
                                              .relist_pause = config->import_every,
                                              .last_run = schedule->last_run,
                                              .read_until = schedule->done_second * SECOND,
                                              .account_gone = schedule->account_gone,
                                              .first_seen = schedule->first_seen,
                                              .quiet_since = schedule->quiet_since,
                                              .funds_due = schedule->funds_second * SECOND});
}

/* A next run only ever moves closer, or a seller who never pauses would put it off for good. Gives
 * how many schedules it looked at, or -1. */
static int plan_next_runs(RecurringReads *recurring, Db *db, Error *error)
{
    db_begin(db);
    const GPtrArray *unplanned = schedule_take_unplanned(db, &recurring->lists, error);
    if (!unplanned)
        return -1;
    EACH (const StoredSchedule, schedule, unplanned) {
        Millis next_run = next_run_of(recurring->config, schedule);
        if (next_run)
            schedule_send_run_by(db, schedule, next_run);
    }
    return db_commit(db, error) ? (int)unplanned->len : -1;
}

/* Events older than Stripe's history are lost, so anything may have changed unseen. */
static bool repair_gap(const Config *config, Db *db, const StoredSchedule *events,
                       int64_t resume_second, Error *error)
{
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    for (const Resource *resource = catalogue; resource->type; resource++)
        g_ptr_array_add(types, (char *)resource->type);
    const GPtrArray *held = schedule_open_gap(db, events, resume_second, types, error);

    for (const Resource *resource = catalogue; held && resource->type; resource++) {
        bool wanted = is_watched_list(config, resource);
        EACH (const char *, type, held)
            wanted |= same(*type, resource->type) && resource_lists_alone(resource);
        ImportPlan plan = {.purpose = PURPOSE_SCHEDULED,
                           .account = events->account,
                           .path = resource->path,
                           .repairs_gap = true};
        if (wanted)
            g_free(import_send(db, &plan, clock_now()));
    }
    return held != NULL;
}

static void add_gap_finding(GPtrArray *findings, const char *account, int64_t last_read)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(last_read);
    g_autofree char *day = g_date_time_format(time, "%F");
    g_autofree char *subject = g_strdup_printf("%s %" PRId64, account, last_read);
    findings_add(
        findings, FINDING_COVERAGE_GAP, NULL, subject, *account ? account : NULL,
        "Events were last read on %s, and Stripe keeps only 30 days of them. Every list is "
        "being read again in full.",
        day);
}

static bool start_run(RecurringReads *recurring, Db *db, const StoredSchedule *schedule,
                      Error *error)
{
    const char *account = schedule->account, *path = schedule->path;
    int64_t done = schedule->done_second;
    Millis now = clock_now();
    bool events = same(path, EVENT_LIST);
    int64_t oldest_event = (now - EVENT_HISTORY) / SECOND;
    ImportPlan plan = {.purpose = events ? PURPOSE_EVENTS : PURPOSE_SCHEDULED,
                       .account = account,
                       .path = path,
                       .from = events ? MAX(done - EVENT_OVERLAP / SECOND, oldest_event)
                                      : done - RELIST_OVERLAP / SECOND};
    g_autoptr(GPtrArray) findings = findings_new();

    db_begin(db);
    if (events && done < oldest_event) {
        add_gap_finding(findings, account, done);
        /* A little ahead, so that a run that fails does not open the same gap again at once. */
        if (!repair_gap(recurring->config, db, schedule, oldest_event + DAY / SECOND, error))
            return false;
    }
    const RaisedFindings *raised = findings_send(recurring->config, db, findings, now);
    g_autofree char *id = import_send(db, &plan, now);
    StoredSchedule afterwards = *schedule;
    afterwards.last_run = now;
    afterwards.done_second = now / SECOND;
    if (!schedule_start_run(db, schedule, id, now, next_run_of(recurring->config, &afterwards),
                            error)) {
        db_rollback(db);
        return error->kind == ERROR_CONTENDED;
    }
    if (!db_commit(db, error))
        return false;
    findings_announce(raised);
    return true;
}

int recurring_reads_start_due(RecurringReads *recurring, Db *db, Error *error)
{
    int planned = plan_next_runs(recurring, db, error);
    if (planned < 0)
        return -1;
    const GPtrArray *due = schedule_list_due(db, clock_now(), error);
    if (!due)
        return -1;
    EACH (const StoredSchedule, schedule, due) {
        if (!start_run(recurring, db, schedule, error))
            return -1;
    }
    return planned + (int)due->len;
}

bool recurring_reads_conclude(RecurringReads *recurring, Db *db, const EndedImport *ended,
                              Error *error)
{
    const Config *config = recurring->config;
    const Import *run = &ended->import;
    g_autoptr(GPtrArray) findings = findings_new();
    if (run->purpose == PURPOSE_EVENTS &&
        (!missed_webhooks_judge(recurring->pacing, db, run->account, error) ||
         (!*run->account && !missed_webhooks_listen(config, db, findings, error))))
        return false;
    if (ended->complete && !pending_funds_reread(config, db, run->account, error))
        return false;
    /* Events may have expired while the run was interrupted. The next run then sees the gap. */
    bool outlived = run->purpose == PURPOSE_EVENTS && clock_now() - run->from * SECOND > 30 * DAY;
    FinishedRun finished = {.account = run->account,
                            .import_id = run->id,
                            .done_second = ended->complete && !outlived ? ended->top : 0,
                            .error = ended->complete ? NULL : ended->error,
                            .account_gone = ended->failure == FAILURE_ACCOUNT_GONE};
    const RaisedFindings *raised = findings_send(config, db, findings, clock_now());
    if (!schedule_finish_run(db, &finished, error))
        return false;
    findings_announce(raised);
    return true;
}
