#include "sync/recurring_reads.h"

#include "commit/findings.h"
#include "core/facts.h"
#include "stripe/catalogue.h"
#include "sync/imports.h"
#include "sync/missed_webhooks.h"
#include "sync/pacing.h"
#include "sync/pending_funds.h"

#include <inttypes.h>

#define FIRST_RELIST_REACH (30 * DAY)
#define RELIST_OVERLAP DAY
#define EVENT_OVERLAP (5 * MINUTE)
#define LONGEST_STRETCHED_PAUSE (7 * DAY)

bool schedules_check(const Config *config, Error *error)
{
    for (char **name = config->imports; name && *name; name++) {
        if (!resource_named(*name))
            return fail_param(
                error, "CLOSEOUT_IMPORT",
                "CLOSEOUT_IMPORT names \"%.80s\", which is not one of Stripe's lists. "
                "Use names such as payment_intents, customers or checkout/sessions.",
                *name);
    }
    return true;
}

static bool is_scheduled(const Config *config, const Resource *resource)
{
    if (!resource_lists_alone(resource))
        return false;
    return config->imports
               ? g_strv_contains((const char *const *)config->imports, resource_name(resource))
               : (resource->flags & MONEY) != 0;
}

GPtrArray *schedules_lists(const Config *config)
{
    GPtrArray *paths = g_ptr_array_new();
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (is_scheduled(config, resource))
            g_ptr_array_add(paths, (char *)resource->path);
    }
    return paths;
}

GPtrArray *schedules_watched_types(void)
{
    GPtrArray *types = g_ptr_array_new();
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (resource->flags & MONEY)
            g_ptr_array_add(types, (char *)resource->type);
    }
    return types;
}

bool schedules_sync(Service *service, Db *db, bool every_account, Error *error)
{
    const Config *config = service->config;
    g_autoptr(GPtrArray) paths = schedules_lists(config);
    if (every_account)
        db_send(
            db, SQL_SCHEDULES_SHORTEN,
            DB_ARGS(db_text(EVENT_LIST), db_int(config->event_poll), db_int(config->import_every)));
    return db_query(db, SQL_SCHEDULES_SYNC,
                    DB_ARGS(db_text(EVENT_LIST), db_texts(paths),
                            db_int((FIRST_RELIST_REACH - RELIST_OVERLAP) / SECOND),
                            db_bool(every_account)),
                    error) != NULL;
}

/* Events older than Stripe's history are lost, so anything may have changed unseen. */
static bool repair_gap(Service *service, Db *db, const char *account, int64_t resume_from,
                       Error *error)
{
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    for (const Resource *resource = catalogue; resource->type; resource++)
        g_ptr_array_add(types, (char *)resource->type);
    const DbRows *held = db_query(
        db, SQL_SCHEDULES_OPEN_GAP,
        DB_ARGS(db_text(account), db_text(EVENT_LIST), db_int(resume_from), db_texts(types)),
        error);

    for (const Resource *resource = catalogue; held && resource->type; resource++) {
        bool wanted = is_scheduled(service->config, resource);
        for (int row = 0; row < db_count(held) && resource_lists_alone(resource); row++)
            wanted |= same(db_get_text(held, row, "type"), resource->type);
        ImportPlan plan = {.purpose = PURPOSE_SCHEDULED,
                           .account = account,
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

static Millis pause_after(Service *service, const char *account, bool events)
{
    Millis pause = events ? service->config->event_poll : service->config->import_every;
    if (!*account)
        return pause;
    return MAX(pause,
               MIN(pause * pacing_connected_stretch(service->pacing), LONGEST_STRETCHED_PAUSE));
}

static bool start_run(Service *service, Db *db, const char *account, const char *path, int64_t done,
                      Error *error)
{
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
        if (!repair_gap(service, db, account, oldest_event + DAY / SECOND, error))
            return false;
    }
    const DbRows *raised = findings_send(service->config, db, findings, now);
    g_autofree char *id = import_send(db, &plan, now);
    const DbRows *started =
        db_query(db, SQL_SCHEDULES_START,
                 DB_ARGS(db_text(account), db_text(path), db_text(id), db_time(now),
                         db_time(now + pause_after(service, account, events))),
                 error);
    if (db_count(started) == 0) {
        db_rollback(db);
        return started != NULL;
    }
    if (!db_commit(db, error))
        return false;
    findings_announce(raised);
    return true;
}

int schedules_start_due(Service *service, Db *db, Error *error)
{
    if (!schedules_sync(service, db, false, error))
        return -1;
    const DbRows *due = db_query(db, SQL_SCHEDULES_DUE, DB_ARGS(db_time(clock_now())), error);
    for (int row = 0; row < db_count(due); row++) {
        if (!start_run(service, db, db_get_text(due, row, "account"), db_get_text(due, row, "path"),
                       db_get_int(due, row, "done_second"), error))
            return -1;
    }
    return due ? db_count(due) : -1;
}

bool schedules_conclude(Service *service, Db *db, const EndedImport *run, Error *error)
{
    g_autoptr(GPtrArray) findings = findings_new();
    if (run->purpose == PURPOSE_EVENTS &&
        (!missed_webhooks_judge(service, db, run->account, error) ||
         (!*run->account && !missed_webhooks_listen(service, db, findings, error))))
        return false;
    if (run->complete && !pending_funds_reread(service, db, run->account, error))
        return false;
    /* Events may have expired while the run was interrupted. The next run then sees the gap. */
    bool outlived = run->purpose == PURPOSE_EVENTS && clock_now() - run->from * SECOND > 30 * DAY;
    int64_t done = run->complete && !outlived ? run->top : 0;
    const DbRows *raised = findings_send(service->config, db, findings, clock_now());
    if (!db_query(db, SQL_SCHEDULES_FINISH,
                  DB_ARGS(db_text(run->account), db_text(run->id), db_int(done),
                          db_text(run->complete ? NULL : run->error), db_bool(run->account_gone)),
                  error))
        return false;
    findings_announce(raised);
    return true;
}

bool schedules_hasten(Db *db, Millis moment, Error *error)
{
    return db_query(db, SQL_SCHEDULES_HASTEN, DB_ARGS(db_int(moment / SECOND)), error) != NULL;
}
