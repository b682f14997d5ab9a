/* After a restart, a failover or a restore, the database may lack operations that have run. Until
 * an account's events have been read for that time, its calls wait here. */
#pragma once

#include "sync/importer.h"

typedef struct Recovery Recovery;

Recovery *recovery_start(const Identity *identity, Importer *importer, DbPool *pool);

/* Has the account's events read. `resume` may be NULL. It is called once, on any thread: when they
 * have been read, or with false if that takes too long. */
typedef void (*Resume)(bool caught_up, void *context);
void recovery_await(Recovery *recovery, const char *account, Resume resume, void *context);

/* Gives up for all who wait, and for all who come later. */
void recovery_close(Recovery *recovery);
void recovery_free(Recovery *recovery);
