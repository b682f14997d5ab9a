#include "close/timetable.h"

#include "base/log.h"
#include "close/writer.h"
#include "service/parts.h"
#include "store/lease.h"

#define PAUSE (SECOND / 2)
#define PAUSE_AFTER_FAILURE (10 * SECOND)

/* After this, a report is written anyway and names what was not read. */
#define READING_WAIT (5 * MINUTE)

struct Timetable {
    Service *service;
    Ticker *ticker;
    GTimeZone *zone;
    Millis time_of_day;
    Millis next_due[SCHEDULE_ON_DEMAND];
    Millis wait_until[SCHEDULE_ON_DEMAND]; /* on clock_steady; one wait serves all missed periods */
};

static bool find_next(Timetable *timetable, Db *db, ReportPlan *plan, Error *error)
{
    Schedule schedule = plan->schedule;
    Period current = period_around(schedule, timetable->zone, clock_now());
    const DbRows *next =
        db_query(db, SQL_REPORTS_NEXT_PERIOD,
                 DB_ARGS(db_text(schedule_names[schedule]), db_time(current.from)), error);
    if (!next)
        return false;
    /* If the zone has been changed, this one period is shorter, and no time is left out. */
    Millis from = db_get_int(next, 0, "period_from");
    plan->period = (Period){from, period_around(schedule, timetable->zone, from).to};
    timetable->next_due[schedule] =
        period_due(schedule, timetable->zone, plan->period.to, timetable->time_of_day);
    return true;
}

static bool holds_lease(Timetable *timetable, Db *db, Millis term, Error *error)
{
    return lease_hold(db, "reports", timetable->service->replica, term, error) > 0;
}

/* Gives whether it wrote a report. */
static bool write_if_due(Timetable *timetable, Db *db, Schedule schedule, Error *error)
{
    ReportPlan plan = {.schedule = schedule,
                       .timezone = timetable->service->config->report_timezone,
                       .deliver = true};
    Millis *wait_until = &timetable->wait_until[schedule];
    if (!find_next(timetable, db, &plan, error) || clock_now() < timetable->next_due[schedule]) {
        *wait_until = 0;
        return false;
    }
    if (!*wait_until)
        *wait_until = clock_steady() + READING_WAIT;
    if (!holds_lease(timetable, db, LEASE_TERM, error) ||
        (clock_steady() < *wait_until && report_awaits_reading(db, plan.period)))
        return false;
    /* The lease cannot be renewed from inside the snapshot. */
    if (!holds_lease(timetable, db, MINUTE, error))
        return false;
    g_autoptr(GString) model = report_write(db, timetable->service->config, &plan, error);
    return model && holds_lease(timetable, db, LEASE_TERM, error);
}

static bool work_through(Timetable *timetable, Error *error)
{
    g_autoptr(Db) db = NULL;
    bool wrote = false;
    for (char **name = timetable->service->config->reports; name && *name; name++) {
        Schedule schedule = name_index(schedule_names, SCHEDULE_ON_DEMAND, *name);
        if (error->kind != ERROR_NONE || clock_now() < timetable->next_due[schedule])
            continue;
        if (!db)
            db = db_acquire(timetable->service->query_pool, error);
        wrote |= db && write_if_due(timetable, db, schedule, error);
    }
    return wrote;
}

static Millis tick(void *timetable)
{
    Error error = {0};
    bool wrote = work_through(timetable, &error);
    if (error.kind == ERROR_NONE || error.kind == ERROR_CONTENDED)
        return wrote ? 0 : PAUSE;
    log_error("a scheduled report could not be written", "error", error.message);
    return PAUSE_AFTER_FAILURE;
}

Timetable *timetable_start(Service *service)
{
    const Config *config = service->config;
    Timetable *timetable = g_new(Timetable, 1);
    *timetable = (Timetable){.service = service, .zone = zone_named(config->report_timezone)};
    time_of_day_parse(config->report_time, &timetable->time_of_day);
    timetable->ticker = ticker_new("timetable", 1, tick, timetable);
    ticker_start(timetable->ticker);
    return timetable;
}

void timetable_stop(Timetable *timetable)
{
    ticker_join(timetable->ticker);
}

void timetable_free(Timetable *timetable)
{
    ticker_free(timetable->ticker);
    g_time_zone_unref(timetable->zone);
    g_free(timetable);
}
