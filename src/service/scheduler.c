#include "service/scheduler.h"

#include "access/identity.h"
#include "base/log.h"
#include "operations/sender.h"
#include "store/lease.h"
#include "sync/fetcher.h"
#include "sync/importer.h"
#include "sync/ingest.h"
#include "sync/pacing.h"
#include "sync/recurring_reads.h"
#include "sync/searches.h"

#include <stdatomic.h>

#define HEARTBEAT (SECOND / 2)
#define PLANNING_PAUSE (SECOND / 5)
#define BUSY_PLANNING_PAUSE (SECOND / 50)

/* A reading that took longer than this to fetch says little about the time. */
#define PROMPT_ANSWER (SECOND / 4)

struct Scheduler {
    Service *service;
    /* Apart, so that slow planning never lets a lease run out. */
    Ticker *heart, *planner;
    _Atomic bool sees_database;
    _Atomic Millis leads_until; /* on clock_steady */
    bool schedules_synced;
};

bool scheduler_set_clock(Db *db, Error *error)
{
    Millis asked = clock_steady();
    const DbRows *clock = db_query(db, SQL_SESSION_NOW, NO_ARGS, error);
    if (clock && clock_steady() - asked < PROMPT_ANSWER)
        clock_follow(db_get_int(clock, 0, "now"));
    return clock != NULL;
}

static bool keep_up(Scheduler *scheduler, Db *db, Error *error)
{
    Service *service = scheduler->service;
    Millis asked = clock_steady();
    if (!scheduler_set_clock(db, error))
        return false;
    int64_t fence = lease_hold(db, "planner", service->replica, LEASE_TERM, error);
    scheduler->leads_until = fence > 0 ? asked + LEASE_TERM : 0;
    return fence >= 0 && importer_renew_leases(service->importer, db, error) &&
           pacing_refresh(service, db, error) && ingest_report_activity(service->ingest, db, error);
}

static Millis beat(void *context)
{
    Scheduler *scheduler = context;
    Error error = {0};
    g_autoptr(Db) db = db_acquire(scheduler->service->background_pool, &error);
    bool sees_database = db && keep_up(scheduler, db, &error);
    if (sees_database != scheduler->sees_database)
        log_line(sees_database ? LOG_INFO : LOG_ERROR,
                 sees_database ? "the database is back" : "the database is away", "error",
                 sees_database ? NULL : error.message, NULL);
    scheduler->sees_database = sees_database;
    importer_wake(scheduler->service->importer);
    return HEARTBEAT;
}

/* Gives how much it did, or -1. */
static int run_duty(Service *service, int (*duty)(Service *, Db *, Error *))
{
    Error error = {0};
    g_autoptr(Db) db = db_acquire(service->background_pool, &error);
    int done = db ? duty(service, db, &error) : -1;
    if (done < 0 && error.kind != ERROR_UNAVAILABLE)
        log_error("background work failed", "error", error.message);
    return done;
}

static int sync_schedules(Service *service, Db *db, Error *error)
{
    return schedules_sync(service, db, true, error) ? 0 : -1;
}

static Millis plan(void *context)
{
    static int (*const reading_duties[])(Service *, Db *, Error *) = {
        conclude_imports, reconciler_start_searches, schedules_start_due, fetch_child_lists};
    Scheduler *scheduler = context;
    Service *service = scheduler->service;
    identity_keep_checking(service->identity);
    if (clock_steady() >= scheduler->leads_until)
        return PLANNING_PAUSE;

    if (!scheduler->schedules_synced)
        scheduler->schedules_synced = run_duty(service, sync_schedules) == 0;
    bool busy = run_duty(service, sender_run_timers) > 0;
    for (size_t i = 0;
         i < G_N_ELEMENTS(reading_duties) && identity_credentials(service->identity)->checked; i++)
        busy |= run_duty(service, reading_duties[i]) > 0;
    if (busy)
        importer_wake(service->importer);
    return busy ? BUSY_PLANNING_PAUSE : PLANNING_PAUSE;
}

Scheduler *scheduler_new(Service *service)
{
    Scheduler *scheduler = g_new0(Scheduler, 1);
    scheduler->service = service;
    scheduler->sees_database = true;
    scheduler->heart = ticker_new("heartbeat", 1, beat, scheduler);
    scheduler->planner = ticker_new("planner", 1, plan, scheduler);
    return scheduler;
}

void scheduler_start(Scheduler *scheduler)
{
    beat(scheduler);
    ticker_start(scheduler->heart);
    ticker_start(scheduler->planner);
}

bool scheduler_sees_database(const Scheduler *scheduler)
{
    return scheduler->sees_database;
}

void scheduler_stop(Scheduler *scheduler)
{
    ticker_stop(scheduler->heart);
    ticker_join(scheduler->planner);
    ticker_join(scheduler->heart);
    Service *service = scheduler->service;
    Error error = {0};
    g_autoptr(Db) db =
        scheduler->sees_database ? db_acquire(service->background_pool, &error) : NULL;
    if (db && ingest_report_activity(service->ingest, db, &error))
        lease_release_all(db, service->replica, &error);
}

void scheduler_free(Scheduler *scheduler)
{
    ticker_free(scheduler->planner);
    ticker_free(scheduler->heart);
    g_free(scheduler);
}
