/* A report as people see it: JSON in which every figure is already text, and every bar has its
 * place. The page, the e-mail, the console and the command line each draw this one view, so they
 * cannot differ in a word or a cent. `ReportView` in src/http/console/types.js lists
 * its members. */
#pragma once

#include "close/model.h"

/* A bar's `start` and `length` are parts of this. */
enum {
    CHART_SPAN = 1000
};

void report_put_view(const Report *report, GString *out);

/* The same, parsed. The caller frees it. */
cJSON *report_view(const Report *report);

/* Appends one row of the model's `balances` to a JSON array: its figures, proof and charts. */
void view_put_balance(const Report *report, const cJSON *balance, GString *out);
