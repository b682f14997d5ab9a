/* Events and objects as rows. Each mirror_send_* queues one statement, and its mirror_mark_*
 * notes in `stored` what came of it once the flight is over. */
#pragma once

#include "core/evidence.h"
#include "store/db.h"

/* These two sort their array, so that all writers take locks in one order, and cut it down to one
 * event for each id, or to the newest sighting of each object. */
const DbRows *mirror_send_events(Db *db, GPtrArray *events, Millis now);
const DbRows *mirror_send_objects(Db *db, GPtrArray *sightings);

void mirror_mark_events(const DbRows *rows, const GPtrArray *events);
void mirror_mark_objects(const DbRows *rows, const GPtrArray *sightings);

/* For sightings with a parent, whether or not they were stored. */
void mirror_send_parents(Db *db, const GPtrArray *sightings);

/* A fetch's time is on Stripe's clock, which is `stripe_lead` ahead of ours. */
void mirror_send_fetches(Db *db, const GPtrArray *fetches, Millis now, Millis stripe_lead);
void mirror_send_whole_lists(Db *db, const GPtrArray *whole_lists);
