/* The members that a report, its callback and its entry in a list all begin with. */
#pragma once

#include "store/reports.h"

void report_put_summary(GString *out, const StoredReport *report);
