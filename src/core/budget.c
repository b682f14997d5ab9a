#include "core/budget.h"

#include <glib.h>

const char *const purpose_names[] = {"recovery", "scan", "settle",     "events", "fetch",
                                     "user", "user_child", "child",  "scheduled"};

enum {
    SMALLEST_BUDGET = 8000,    /* Stripe allows every account 10,000 */
    READS_PER_PAYMENT = 100,   /* and 500 for each payment */
    IDLE_ACCOUNT_READS = 3120, /* in 30 days, under the default schedules */
};

int64_t read_budget_for(int64_t payments)
{
    return MAX(SMALLEST_BUDGET, payments * READS_PER_PAYMENT);
}

int64_t connected_stretch(int64_t accounts, int64_t budget)
{
    return 1 + accounts * IDLE_ACCOUNT_READS / MAX(budget * 6 / 10, 1);
}

Purposes purposes_within_budget(const int64_t reads[PURPOSE_COUNT], int64_t budget)
{
    int64_t total = 0;
    for (int purpose = 0; purpose < PURPOSE_COUNT; purpose++)
        total += reads[purpose];
    int64_t unasked = total - reads[PURPOSE_USER] - reads[PURPOSE_USER_CHILD];

    /* Each tier stops early enough to leave something for the ones above it. A user's backfill is
     * counted, but must not leave open operations unsought for a month. */
    Purposes allowed = PURPOSE_BIT(PURPOSE_RECOVERY) | PURPOSE_BIT(PURPOSE_USER) | PURPOSE_BIT(PURPOSE_USER_CHILD);
    if (unasked < budget)
        allowed |= PURPOSE_BIT(PURPOSE_SCAN) | PURPOSE_BIT(PURPOSE_SETTLE);
    if (total < budget * 9 / 10)
        allowed |= PURPOSE_BIT(PURPOSE_EVENTS) | PURPOSE_BIT(PURPOSE_FETCH);
    if (total < budget * 7 / 10)
        allowed |= PURPOSE_BIT(PURPOSE_CHILD) | PURPOSE_BIT(PURPOSE_SCHEDULED);
    return allowed;
}
