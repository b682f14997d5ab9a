/* The page and the tables of a report that Closeout 0.1.0 wrote, which has no balances. People have
 * filed these reports, so each must come out byte for byte as it did then. Change no word here, or
 * in assets/first_release.css. tests/integration/upgrade.c compares them. */
#pragma once

#include "close/tables.h"

enum {
    FIRST_RELEASE_SHEET_WIDTH = 10
};

Table first_release_blockers(const Report *report);
void first_release_each_table(const Report *report, TableVisitor visit, GString *out);
void first_release_put_page(const Report *report, GString *out);
void first_release_put_chart(const Report *report, GString *out);
