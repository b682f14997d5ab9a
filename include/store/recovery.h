/* What the database may have forgotten, after a restart, a failover or a restore. */
#pragma once

#include "store/db.h"

/* Operations are not committed in the order of their times, and Stripe's clock is not ours. */
#define RECOVERY_MARGIN (5 * MINUTE)

/* Queues the noting of a new incarnation of the database, if there is one. It must come before any
 * operation is added, since the newest operation shows how far the database remembers. */
void recovery_send_notice(Db *db);

/* An account whose events have not been read for all the time that may have been forgotten. */
typedef struct {
    const char *account;
    int64_t from, to; /* the seconds to read; 0 until the new incarnation has been noted */
    bool is_being_read;
    Millis now;
} LaggingAccount;

typedef struct LaggingAccounts LaggingAccounts;
const LaggingAccounts *recovery_send_find_lagging(Db *db, const GPtrArray *accounts);
const GPtrArray *recovery_lagging(const LaggingAccounts *found); /* once the flight has succeeded */

/* What a call could have left at Stripe in an earlier life. The keys may be NULL. */
typedef struct {
    const char *family, *account;
    const char *own_key;      /* that the gateway passes on */
    const char *invented_key; /* that the gateway replaces */
} Traces;

/* An operation that Stripe has shown and the database lacks. */
typedef struct {
    const char *id;
    const char *key; /* if that, and not the id, is what Stripe showed; or NULL */
    Millis first_seen;
} Forgotten;

typedef struct ForgottenOperations ForgottenOperations;
const ForgottenOperations *recovery_send_find_forgotten(Db *db, const GPtrArray *traces);

/* Each reference's come in the order of their generations. */
const GPtrArray *recovery_forgotten(const ForgottenOperations *found);
