/* Who may read from Stripe, and in what order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Why Closeout reads, most urgent first. */
typedef enum {
    PURPOSE_RECOVERY, /* the events that a restored database may lack; calls wait for it */
    PURPOSE_SCAN,     /* a quick look for unknown operations */
    PURPOSE_SETTLE,   /* the complete search that can call them absent */
    PURPOSE_EVENTS,
    PURPOSE_FETCH,
    PURPOSE_REPORT, /* what a report lacks of its period */
    PURPOSE_USER,
    PURPOSE_USER_CHILD,
    PURPOSE_CHILD,
    PURPOSE_SCHEDULED,
    PURPOSE_COUNT,
} Purpose;
extern const char *const purpose_names[PURPOSE_COUNT];

/* One bit for each Purpose. */
typedef int64_t Purposes;
#define PURPOSE_BIT(purpose) ((Purposes)1 << (purpose))
#define ALL_PURPOSES (PURPOSE_BIT(PURPOSE_COUNT) - 1)

/* From this purpose on, a read may take many pages. */
#define FIRST_BULK_PURPOSE PURPOSE_REPORT
#define URGENT_PURPOSES (PURPOSE_BIT(FIRST_BULK_PURPOSE) - 1)

/* Reads allowed in 30 days, given the payments made in the last 30. */
int64_t read_budget_for(int64_t payments);

typedef struct {
    int64_t by_purpose[PURPOSE_COUNT]; /* in the last 30 days */
    int64_t searches_today;
} Spending;

/* The reads that look for open operations. A read of an action's target counts as a scan. */
#define SEARCH_PURPOSES (PURPOSE_BIT(PURPOSE_SCAN) | PURPOSE_BIT(PURPOSE_SETTLE))

/* What may still read. */
Purposes purposes_within_budget(const Spending *spending, int64_t budget);
