/* Staying in step with Stripe: event catch-up and re-lists, for each account. */
#pragma once

#include "sync/import_endings.h"

/* Refuses a name in CLOSEOUT_IMPORT that is not a resource's. */
bool schedules_check(const Config *config, Error *error);

/* The paths of the lists that are re-listed, and the object types whose webhooks
 * matter. The arrays are the caller's; their strings are the catalogue's. */
GPtrArray *schedules_lists(const Config *config);
GPtrArray *schedules_watched_types(void);

/* Makes the stored schedules follow the settings: for every account, or only for new ones. */
bool schedules_sync(Service *service, Db *db, bool every_account, Error *error);

/* Starts the runs that are due. Gives how many, or -1. */
int schedules_start_due(Service *service, Db *db, Error *error);
bool schedules_conclude(Service *service, Db *db, const EndedImport *run, Error *error);

/* Brings forward every schedule that has not yet read up to `moment`. */
bool schedules_hasten(Db *db, Millis moment, Error *error);
