/* Which tables a report has, in which order and under which words. */
#pragma once

#include "close/tables.h"

/* The sheet's first tables. The other formats draw the same figures in ways of their own. */
void report_each_lead_table(const Report *report, TableVisitor visit, GString *out);

/* All that follow. A table is only lent to `visit`. */
void report_each_table(const Report *report, TableVisitor visit, GString *out);
