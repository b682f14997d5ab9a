/* Which of the events that only Stripe's list showed should have come by webhook. */
#pragma once

#include "sync/pacing.h"

/* Notes on each such event of `account`, once, whether the endpoint takes its type. So a later
 * change of the endpoint does not change what an earlier day missed. */
bool missed_webhooks_judge(Pacing *pacing, Db *db, const char *account, Error *error);

/* Adds a finding if the account's own endpoint has fallen silent. */
bool missed_webhooks_listen(const Config *config, Db *db, GPtrArray *findings, Error *error);
