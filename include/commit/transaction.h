#pragma once

#include "commit/batch.h"

/* Commits `changes` together. False if they failed as a whole. */
bool transaction_run(const Setting *setting, Db *db, const GPtrArray *changes, Error *error);
