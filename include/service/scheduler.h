/* The heartbeat. Every replica keeps its clock, its budget and its leases up to date; the one that
 * holds the planner's lease also decides what is due. Planning twice would only waste reads: every
 * step that it takes is checked again under a row lock. */
#pragma once

#include "service/parts.h"

typedef struct Scheduler Scheduler;

Scheduler *scheduler_new(Service *service);
void scheduler_start(Scheduler *scheduler);

/* Makes this replica's clock follow the database's. */
bool scheduler_set_clock(Db *db, Error *error);

/* Whether the database answered lately. */
bool scheduler_sees_database(const Scheduler *scheduler);

/* Ends its threads, and gives up its leases. */
void scheduler_stop(Scheduler *scheduler);
void scheduler_free(Scheduler *scheduler);
