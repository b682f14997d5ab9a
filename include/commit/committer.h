/* The one road that every fact takes. A batch of changes is one transaction of two flights:
 *
 *   1. store their events and objects, then lock every operation that they could touch
 *      ...apply the rules, in memory...
 *   2. write operations, timeline, findings, callbacks and checkpoints, then commit
 *
 * A batch may be run again after a conflict, or split up after a data error, so an change's hooks
 * must be safe to repeat. A crash leaves all of a batch or none of it. */
#pragma once

#include "access/identity.h"
#include "core/facts.h"

typedef struct Committer Committer;
typedef struct Batch Batch;
typedef struct Change Change;

/* The first member of whatever a part keeps about one piece of work. Each input is optional. */
struct Change {
    Evidence *evidence;        /* to store, and to match against every operation */
    const char *operation_id;  /* the subject, to lock */
    const Operation *proposal; /* whose neighbours to lock */
    bool may_send;             /* the subject, so what a restore may have lost is looked up */
    bool may_repeat_attempt;   /* so the subject's known attempts are needed */

    /* Changes locked operations through `books`. `*subject` starts as the one named above, and is
     * copied to `operation` in the end. An change that fails must have changed nothing. */
    bool (*apply)(Change *change, Batch *batch, Operation **subject, Error *error);
    /* For what must wait until all evidence, stored or in this batch, has reached the subject. */
    void (*after_matching)(Change *change, Batch *batch, Operation *subject);
    /* Queues statements of its own for the second flight; their rows are read in `committed`. */
    void (*write)(Change *change, Db *db);
    void (*committed)(Change *change);
    /* For committer_submit: called once, at the very end, on any thread. It must not wait. */
    void (*done)(Change *change);

    Error error;
    Operation *operation; /* the change's owner frees it */

    bool without_objects; /* jsonb refused one, so only events and matches are kept */
    Millis submitted;
};

Committer *committer_new(const Config *config, const Identity *identity, const Stripe *stripe,
                         DbPool *pool);

/* Commits `change` together with whatever else is waiting. */
void committer_submit(Committer *committer, Change *change);

/* Commits `changes` on the caller's connection, and leaves each one's outcome in it. */
void commit_all(Committer *committer, Db *db, const GPtrArray *changes);
bool commit_one(Committer *committer, Db *db, Change *change, Error *error);

/* Finishes what is waiting, and fails what comes later. */
void committer_close(Committer *committer);
void committer_free(Committer *committer);
