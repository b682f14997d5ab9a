/* Works off closeout.fetches: single objects to read afresh, and child lists to import. */
#pragma once

#include "sync/worker.h"

/* Reads one object that is due. False if there is none. */
bool fetch_one_object(const Worker *worker);

/* Turns the child lists that are due into imports. Gives how many, or -1. */
int fetch_child_lists(Db *db, Error *error);
