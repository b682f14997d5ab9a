/* Making a report's model, and storing it. */
#pragma once

#include "close/sources.h"

/* Reads one snapshot and stores the report, with its findings, its deliveries and its callback.
 * Gives its JSON, which the caller frees. Fails with ERROR_CONTENDED if another replica has written
 * the same scheduled report. */
GString *report_write(Db *db, const Config *config, const ReportPlan *plan, const Sources *sources,
                      Error *error);
