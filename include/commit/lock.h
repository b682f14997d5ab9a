/* The first flight: storing a batch's evidence, and locking the operations that it could touch. */
#pragma once

#include "commit/restore.h"

/* What the changes of a batch name. Each is a list of texts, but for the proposals. */
typedef struct {
    OperationNames names;
    GPtrArray *proposals;
    GPtrArray *gateway_keys, *request_hashes;
    GPtrArray *reported; /* operations whose app may be reporting an attempt again */
    GPtrArray *evidence_names, *recorded_names; /* keys and stamps that a caller may have chosen */
    /* Whether the batch is only evidence that names no operation, and asks for nothing further. */
    bool may_be_nothing;
} Sought;

Sought sought_by(const Batch *batch);
void sought_clear(Sought *sought);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sought, sought_clear)

/* The answers that the flight will bring. */
typedef struct {
    const FoundOperations *locked, *rivals, *twins;
    Memory memory; /* about the proposals */
} Locks;

/* Objects come first, so that a reply which links an object and that object's next event are
 * ordered by its row. */
void lock_send_store(Batch *batch, const Sought *sought);
Locks lock_send(Batch *batch, const Sought *sought);
void lock_collect(Batch *batch, const Locks *locks);
