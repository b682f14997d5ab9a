/* Findings are raised inside a transaction, and announced once it has committed. */
#pragma once

#include "config/config.h"
#include "store/findings.h"

/* Queues the statement that raises those not raised before, each with its callback. */
const RaisedFindings *findings_send(const Config *config, Db *db, const GPtrArray *findings,
                                    Millis now);

/* Logs and counts what that statement raised. */
void findings_announce(const RaisedFindings *raised);
