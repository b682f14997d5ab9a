/* Staying in step with Stripe: event catch-up and re-lists, for each account. */
#pragma once

#include "store/imports.h"
#include "sync/pacing.h"

typedef struct RecurringReads RecurringReads;

RecurringReads *recurring_reads_new(const Config *config, Pacing *pacing);
void recurring_reads_free(RecurringReads *recurring);

/* Makes the stored schedules follow this replica's settings, unless it has done so before. */
bool recurring_reads_apply_settings(RecurringReads *recurring, Db *db, Error *error);

/* Plans next runs, and starts those that are due. Gives how much it did, or -1. */
int recurring_reads_start_due(RecurringReads *recurring, Db *db, Error *error);
bool recurring_reads_conclude(RecurringReads *recurring, Db *db, const EndedImport *ended,
                              Error *error);
