/* A report's figures. PostgreSQL adds them up: each section is the one row of its statement in
 * src/store/sql/reports/sections. */
#pragma once

#include "close/reports.h"
#include "store/db.h"

/* Gives them all as one JSON object, which the caller frees. `now` is the report's own time. */
GString *sections_read(Db *db, const Config *config, const ReportPlan *plan, Millis now,
                       Error *error);
