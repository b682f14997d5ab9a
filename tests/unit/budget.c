#include "core/budget.h"

#include <criterion/criterion.h>
#include <glib.h>

static bool allows(Purposes allowed, Purpose purpose)
{
    return allowed & PURPOSE_BIT(purpose);
}

Test(budget, the_least_urgent_reads_stop_first)
{
    static const struct {
        int64_t spender, reads, searches_today;
        bool searches, reports, events, scheduled;
    } cases[] = {
        {PURPOSE_EVENTS, 6399, 0, true, true, true, true},
        {PURPOSE_EVENTS, 6400, 0, true, true, true, false},
        {PURPOSE_EVENTS, 7200, 0, true, true, false, false},
        {PURPOSE_REPORT, 7600, 0, true, false, false, false},
        {PURPOSE_SCAN, 7999, 7999, true, false, false, false},
        {PURPOSE_SCAN, 8000, 26, false, false, false, false},
        {PURPOSE_SCAN, 8000, 25, true, false, false, false},
        {PURPOSE_RECOVERY, 50000, 0, true, false, false, false},
        {PURPOSE_USER, 50000, 500, true, true, false, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Spending spending = {.searches_today = cases[i].searches_today};
        spending.by_purpose[cases[i].spender] = cases[i].reads;
        Purposes allowed = purposes_within_budget(&spending, read_budget_for(0));
        cr_expect(allows(allowed, PURPOSE_USER));
        cr_expect_eq(allows(allowed, PURPOSE_SETTLE), cases[i].searches, "case %zu", i);
        cr_expect_eq(allows(allowed, PURPOSE_REPORT), cases[i].reports, "case %zu", i);
        cr_expect_eq(allows(allowed, PURPOSE_EVENTS), cases[i].events, "case %zu", i);
        cr_expect_eq(allows(allowed, PURPOSE_SCHEDULED), cases[i].scheduled, "case %zu", i);
    }
}
