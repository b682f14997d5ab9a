/* Whether a period can be closed, and if not, what to do about it. `sections` is an object of the
 * report's sections. */
#pragma once

#include "base/json.h"
#include "close/reports.h"

/* Appends the blockers as a JSON array, and gives how many there are, listed or not. `now` is the
 * report's own time. */
int64_t verdict_list_blockers(GString *out, const ReportPlan *plan, Millis now,
                              const cJSON *sections);

/* Appends the member `notes` to the JSON object that is open in `out`. */
void verdict_put_notes(GString *out, const Config *config);
