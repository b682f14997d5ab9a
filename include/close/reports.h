/* Reports: written on a schedule or on demand, stored once, and delivered. */
#pragma once

#include "core/period.h"
#include "service/service.h"

typedef struct Reports Reports;

typedef struct {
    Schedule schedule;
    Period period;
    const char *timezone; /* a name that zone_named knows */
    bool deliver;
} ReportPlan;

Reports *reports_start(Service *service);

/* Gets the report's JSON, which it only borrows, or else NULL and the error. */
typedef void (*ReportDone)(const char *model, const Error *error, void *context);

/* Writes one on another thread. If this fails, `done` is never called. */
bool reports_request(Reports *reports, const ReportPlan *plan, ReportDone done, void *context,
                     Error *error);

/* Finishes the reports that are being written, and fails the requests that are waiting. */
void reports_stop(Reports *reports);
void reports_free(Reports *reports);
