/* Has everything that a report needs read from Stripe, and says how far that has got. */
#pragma once

#include "close/balance_reader.h"
#include "close/proof.h"
#include "sync/period_reads.h"

/* One of Stripe's lists, or the balance. */
typedef struct {
    const char *path;
    const char *filters; /* "" for the whole list */
    ReadingState state;
    Period missing;
    int progress;       /* in percent */
    const char *error;  /* or NULL */
    const char *denied; /* the path that Stripe refuses to give, or NULL */
    const char *repair; /* the import that reads it again after a gap in the events, or NULL */
    bool needs_import;  /* Closeout does not read it by itself */
} ReportSource;

typedef struct {
    GPtrArray *lists; /* of ReportSource */
    ReportSource balance;
    Proof proof;
    bool period_ended; /* if not, the lists are read only as far as it has passed */
    GStringChunk *texts;
} Sources;

/* Does not wait: call it again, outside any transaction, while sources_are_being_read. `asked_at`
 * is the same in each such call, and the balance is read after it. NULL if the database fails. */
Sources *sources_gather(const ReportsConfig *config, BalanceReader *reader, Db *db,
                        const ReportPlan *plan, Millis asked_at, Error *error);
bool sources_are_being_read(const Sources *sources);

void sources_free(Sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)

/* Appends the member `coverage` to the JSON object that is open in `out`. */
void sources_put_coverage(GString *out, const Sources *sources, const char *account, guint limit);

/* The reply to POST /v1/reports/prepare. */
GString *sources_progress_json(const Sources *sources, const ReportPlan *plan);
