/* Delivers the outbox to CLOSEOUT_NOTIFY_URL, signed by the Standard Webhooks scheme: at least
 * once, and in no promised order. */
#pragma once

#include "access/identity.h"

typedef struct Notifier Notifier;

/* Does nothing if `url` is NULL. It borrows all four. */
Notifier *notifier_start(const char *url, const Identity *identity, HttpClient *http, DbPool *pool);

/* Stop begins no more deliveries; join stores how the last ones ended. */
void notifier_stop(Notifier *notifier);
void notifier_join(Notifier *notifier);
void notifier_free(Notifier *notifier);
