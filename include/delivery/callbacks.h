/* Delivers the outbox to CLOSEOUT_NOTIFY_URL, signed by the Standard Webhooks scheme: at least
 * once, and in no promised order. */
#pragma once

#include "service/parts.h"

typedef struct Notifier Notifier;

/* Adds a row for the statement outbox/add, to be sent in the transaction that it tells of. */
void notifier_add(DbTable *callbacks, const char *type, Bytes data, Millis now);

/* Does nothing if there is no URL. */
Notifier *notifier_start(Service *service);

/* Stop begins no more deliveries; join stores how the last ones ended. */
void notifier_stop(Notifier *notifier);
void notifier_join(Notifier *notifier);
void notifier_free(Notifier *notifier);
