/* The workers that do all background reading: windows of imports, and single fetches. */
#pragma once

#include "commit/committer.h"
#include "sync/pacing.h"

typedef struct Importer Importer;

Importer *importer_new(const Config *config, const Identity *identity, Committer *committer,
                       Pacing *pacing, DbPool *pool);
void importer_start(Importer *importer);

/* Has a worker look for work. Each that finds some wakes another. */
void importer_wake(Importer *importer);

/* Extends the leases of the windows that this replica is reading. */
bool importer_renew_leases(Importer *importer, Db *db, Error *error);

/* Stop tells the workers to end; join waits for them, so end their reads in between. */
void importer_stop(Importer *importer);
void importer_join(Importer *importer);
void importer_free(Importer *importer);
