/* Works off closeout.fetches: single objects to read afresh, and child lists to import. */
#pragma once

#include "service/parts.h"

/* Reads one object that is due, if there is one. It is one of `ticker`'s threads. */
bool fetch_one_object(Service *service, Ticker *ticker);

/* Turns the child lists that are due into imports. Gives how many, or -1. */
int fetch_child_lists(Service *service, Db *db, Error *error);
