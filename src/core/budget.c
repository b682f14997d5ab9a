#include "core/budget.h"

#include <glib.h>

const char *const purpose_names[] = {"recovery", "scan", "settle",     "events", "fetch",
                                     "report",   "user", "user_child", "child",  "scheduled"};

enum {
    SMALLEST_BUDGET = 8000,  /* Stripe allows every account 10,000 */
    READS_PER_PAYMENT = 100, /* and 500 for each payment */
};

int64_t read_budget_for(int64_t payments)
{
    return MAX(SMALLEST_BUDGET, payments * READS_PER_PAYMENT);
}

/* Each kind of read stops early enough to leave something for the more urgent ones. The alert in
 * deploy/alerts.yml fires at 75%, before the first of them stops. */
Purposes purposes_within_budget(const Spending *spending, int64_t budget)
{
    const int64_t *reads = spending->by_purpose;
    int64_t total = 0;
    for (int purpose = 0; purpose < PURPOSE_COUNT; purpose++)
        total += reads[purpose];
    /* A user's backfill must not leave operations unsought, or days unclosed, for a month. */
    int64_t unasked = total - reads[PURPOSE_USER] - reads[PURPOSE_USER_CHILD];
    /* Searches go on past the budget, by at most a tenth of it in 30 days. */
    int64_t daily_share = MAX(budget / 10 / 30, 1);

    Purposes allowed =
        PURPOSE_BIT(PURPOSE_RECOVERY) | PURPOSE_BIT(PURPOSE_USER) | PURPOSE_BIT(PURPOSE_USER_CHILD);
    if (unasked < budget || spending->searches_today < daily_share)
        allowed |= SEARCH_PURPOSES;
    if (unasked < budget * 95 / 100)
        allowed |= PURPOSE_BIT(PURPOSE_REPORT);
    if (total < budget * 90 / 100)
        allowed |= PURPOSE_BIT(PURPOSE_EVENTS) | PURPOSE_BIT(PURPOSE_FETCH);
    if (total < budget * 80 / 100)
        allowed |= PURPOSE_BIT(PURPOSE_CHILD) | PURPOSE_BIT(PURPOSE_SCHEDULED);
    return allowed;
}
