/* One decision about many operations, as on the morning after an outage. It is first planned, which
 * changes nothing and is all that a dry run does, and then committed. */
#pragma once

#include "operations/decisions.h"
#include "store/operation_list.h"

/* An operation that fits the filter. */
typedef struct {
    char *id;
    int64_t version;     /* at which it was selected */
    const char *skipped; /* the code of why it is left alone, or NULL */
    char *message;       /* the same, for people */
} Candidate;

/* Gives the Candidates, newest first. One that changed at or after `unseen_from` is skipped, since
 * the dry run did not show it as it is. */
GPtrArray *bulk_decision_plan(const Decider *decider, Db *db, const OperationFilter *filter,
                              DecisionKind kind, Millis unseen_from, Error *error);

/* Decides each that is not skipped, and skips those that refuse. A failure leaves earlier batches
 * decided. */
bool bulk_decision_commit(const Decider *decider, Db *db, const GPtrArray *candidates,
                          const Decision *decision, Error *error);
