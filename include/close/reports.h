/* Reports: written on a schedule or on demand, stored once, and delivered. */
#pragma once

#include "close/items.h"
#include "close/plan.h"

typedef struct Reports Reports;

Reports *reports_start(const ReportsConfig *config);

/* Gets the report's JSON, which it only borrows, or else NULL and the error. */
typedef void (*ReportDone)(const char *model, const Error *error, void *context);

/* Writes one on another thread. If this fails, `done` is never called. */
bool reports_request(Reports *reports, const ReportPlan *plan, ReportDone done, void *context,
                     Error *error);

/* Starts the reads that such a report needs, and gives their progress as JSON. */
GString *reports_prepare(Reports *reports, Db *db, const ReportPlan *plan, Error *error);

/* Calls `done` once, usually on another thread, with what items_next gives. */
typedef void (*ItemsDone)(GString *part, void *context);
void reports_read_items(Reports *reports, Items *items, ItemsDone done, void *context);

/* Finishes the reports that are being written, and fails the requests that are waiting. */
void reports_stop(Reports *reports);
void reports_free(Reports *reports);
