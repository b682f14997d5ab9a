/* Brings back the operations that a restore has forgotten. Stripe's events still carry their ids,
 * and an id follows from its reference, so they are found when that reference is next used. */
#pragma once

#include "commit/batch.h"
#include "store/recovery.h"

/* How well the database remembers some calls. */
typedef struct {
    const LaggingAccounts *lagging;
    const ForgottenOperations *forgotten;
} Memory;

/* `calls` are proposals or locked operations. The first function queues the questions about them.
 * Once they are answered, the second adds what was forgotten to the batch, and to `restored`. */
Memory restore_send_questions(Batch *batch, const GPtrArray *calls);
void restore_forgotten(Batch *batch, const GPtrArray *calls, Memory memory, GPtrArray *restored);
