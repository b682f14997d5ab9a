/* The one road that every fact takes. A batch of entries is one transaction of two flights:
 *
 *   1. store their events and objects, then lock every operation that they could touch
 *      ...apply the rules, in memory...
 *   2. write operations, timeline, findings, callbacks and checkpoints, then commit
 *
 * A batch may be run again after a conflict, or split up after a data error, so an entry's hooks
 * must be safe to repeat. A crash leaves all of a batch or none of it. */
#pragma once

#include "core/facts.h"
#include "service/parts.h"

typedef struct Ledger Ledger;
typedef struct Books Books;
typedef struct Entry Entry;

/* The first member of whatever a part keeps about one piece of work. Each input is optional. */
struct Entry {
    Evidence *evidence;        /* to store, and to match against every operation */
    const char *operation_id;  /* the subject, to lock */
    const Operation *proposal; /* whose neighbours to lock */
    bool may_send;             /* the subject, so what a restore may have lost is looked up */
    bool may_repeat_attempt;   /* so the subject's known attempts are needed */

    /* Changes locked operations through `books`. `*subject` starts as the one named above, and is
     * copied to `operation` in the end. An entry that fails must have changed nothing. */
    bool (*apply)(Entry *entry, Books *books, Operation **subject, Error *error);
    /* For what must wait until all evidence, stored or in this batch, has reached the subject. */
    void (*after_matching)(Entry *entry, Books *books, Operation *subject);
    /* Queues statements of its own for the second flight; their rows are read in `committed`. */
    void (*write)(Entry *entry, Db *db);
    void (*committed)(Entry *entry);
    /* For ledger_submit: called once, at the very end, on any thread. It must not wait. */
    void (*done)(Entry *entry);

    Error error;
    Operation *operation; /* the entry's owner frees it */

    bool without_objects; /* jsonb refused one, so only events and matches are kept */
    Millis submitted;
};

Ledger *ledger_new(Service *service);

/* Commits `entry` together with whatever else is waiting. */
void ledger_submit(Ledger *ledger, Entry *entry);

/* Commits `entries` on the caller's connection, and leaves each one's outcome in it. */
void ledger_commit(Service *service, Db *db, const GPtrArray *entries);
bool ledger_commit_one(Service *service, Db *db, Entry *entry, Error *error);

/* Finishes what is waiting, and fails what comes later. */
void ledger_close(Ledger *ledger);
void ledger_free(Ledger *ledger);
