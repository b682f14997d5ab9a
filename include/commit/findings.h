#pragma once

#include "config/config.h"
#include "core/finding.h"
#include "store/db.h"

/* Queues the statement that raises those not raised before, each with its callback. */
const DbRows *findings_send(const Config *config, Db *db, const GPtrArray *findings, Millis now);

/* Logs and counts what that statement raised, once it has committed. */
void findings_announce(const DbRows *raised);
