/* What a report is asked to be, and what it is written with. */
#pragma once

#include "core/period.h"
#include "sync/pacing.h"

typedef struct {
    Schedule schedule;
    const char *account; /* OWN_ACCOUNT, or a connected one */
    Period period;
    const char *timezone; /* a name that zone_named knows */
    bool deliver;
} ReportPlan;

/* All of it must outlive the reports. */
typedef struct {
    const Config *config;
    const Identity *identity;
    Stripe *stripe;
    Pacing *pacing;
    const char *replica; /* names this process in leases */
    DbPool *query_pool, *background_pool;
} ReportsConfig;

/* The longest that one of a report's statements may take. */
#define REPORT_PATIENCE (10 * MINUTE)
