/* Making a report's model, and storing it. */
#pragma once

#include "close/reports.h"
#include "store/db.h"

/* Hastens the reading of Stripe's lists that the period needs, and says whether there is any to
 * wait for. */
bool report_awaits_reading(Db *db, Period period);

/* Reads one snapshot and stores the report, with its deliveries and its callback. Gives its JSON,
 * which the caller frees. Fails with ERROR_CONTENDED if another replica has written the same
 * scheduled report. */
GString *report_write(Db *db, const Config *config, const ReportPlan *plan, Error *error);
