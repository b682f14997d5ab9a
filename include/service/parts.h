/* How the service's parts find each other. Wired at start and never changed after; each part keeps
 * its own state to itself. */
#pragma once

#include "base/ticker.h"
#include "service/service.h"
#include "store/db.h"
#include "stripe/client.h"

struct Service {
    const Config *config;
    char *replica; /* names this process in leases */

    /* Apart, so that no kind of work can take another's connections. */
    DbPool *request_pool;    /* group commits and look-ups by id */
    DbPool *background_pool; /* the planner, the importer and the notifier */
    DbPool *query_pool;      /* lists, reports and whatever else people ask */

    HttpClient *http;
    Stripe *stripe;

    struct Identity *identity;
    struct Committer *committer;
    struct Ingest *ingest;
    struct Lookups *lookups;
    struct Sender *sender;
    struct Recovery *recovery;
    struct Pacing *pacing;
    struct Importer *importer;
    struct Notifier *notifier;
    struct Reports *reports;
    struct Searches *searches;
    struct RecurringReads *recurring_reads;
    struct Heartbeat *heartbeat;
    struct Planner *planner;
    struct Tokens *tokens;

    struct Api *api;
    struct Gateway *gateway;
    struct Listeners *listeners;
};
