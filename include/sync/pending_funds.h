/* A balance transaction goes from `pending` to `available` with no event, days or months after the
 * last re-list that showed it. So those whose `available_on` has passed are read again. */
#pragma once

#include "config/config.h"
#include "store/db.h"

/* Starts those reads for `account`, unless it has done so lately. */
bool pending_funds_reread(const Config *config, Db *db, const char *account, Error *error);
