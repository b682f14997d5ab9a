/* The workers that do all background reading: windows of imports, and single fetches. */
#pragma once

#include "service/parts.h"

typedef struct Importer Importer;

enum {
    BULK_WORKERS = 12, /* so also how many windows of one import are worth having */
};

Importer *importer_new(Service *service);
void importer_start(Importer *importer);

/* Has a worker look for work. Each that finds some wakes another. */
void importer_wake(Importer *importer);

/* Extends the leases of the windows that this replica is walking. */
bool importer_renew_leases(Importer *importer, Db *db, Error *error);

/* Stop tells the workers to end; join waits for them, so end their reads in between. */
void importer_stop(Importer *importer);
void importer_join(Importer *importer);
void importer_free(Importer *importer);
