/* One transaction's working set: the operations that it has locked, and what it will write. */
#pragma once

#include "commit/committer.h"

/* An operation, and how it stood when it was locked. */
typedef struct {
    Operation *operation;
    Operation before;
    bool is_new;
} Held;

typedef struct {
    const Config *config;
    const Identity *identity;
    const Stripe *stripe;
} Setting;

struct Batch {
    const Setting *service;
    Db *db;
    Moment moment;
    GPtrArray *held;       /* of Held */
    GPtrArray *operations; /* the same operations, bare */
    GPtrArray *sightings;  /* all of the entries' */
    Evidence *own;         /* what the books themselves recall, or ask to be read */
    DbTable *timeline;
    GHashTable *noted;
    GPtrArray *behind; /* the accounts whose events have not been read since a possible restore */
    const DbRows *raised; /* the findings that are new */
};

/* Runs `entries` as one transaction. False if it failed as a whole. */
bool batch_post(const Setting *service, Db *db, const GPtrArray *entries, Error *error);

/* For an entry's `apply`. */
Operation *batch_find(const Batch *batch, const char *id);

/* Takes a new operation. */
void batch_add(Batch *batch, Operation *operation);

/* Gives `replacement` the place of `replaced`. */
void batch_supersede(Batch *batch, Operation *replaced, const Operation *replacement);

/* Adds to an operation's timeline, once for each kind and subject. Takes `detail`, a JSON object
 * that is still open. */
void batch_note(Batch *batch, const char *operation_id, const char *kind, const char *subject,
                GString *detail);
bool batch_has_noted(const Batch *batch, const char *operation_id, const char *kind,
                     const char *subject);

/* Asks for one object to be read, no sooner than `not_before`. */
Fetch *batch_fetch(Batch *batch, const char *account, const char *path, const char *type,
                 const char *id, Millis not_before);

/* Asks for a read of the one object that could settle or price an operation in doubt, if there is
 * one: an action's target, a refund's payment, or an intent that has not been charged. */
void batch_read_what_it_acts_on(Batch *batch, const Operation *operation);

/* Whether a call on `account` has to wait, since the database may have forgotten it. */
bool batch_is_behind(const Batch *batch, const char *account);

/* The steps of batch_post that have files of their own. */
void batch_hold(Batch *batch, const DbRows *rows);

/* For `calls`, which are proposals or held operations. The first queues the questions, and the
 * second brings back the operations that the answers name. */
typedef struct {
    const DbRows *behind, *forgotten;
} Forgotten;
Forgotten batch_ask_forgotten(Batch *batch, const GPtrArray *calls);
bool batch_restore(Batch *batch, const GPtrArray *calls, Forgotten answers, Error *error);

/* Shows `operations`, which are new, the evidence that was stored before them. */
bool batch_adopt(Batch *batch, const GPtrArray *operations, Error *error);
void batch_show_target(Batch *batch, Operation *operation, const Sighting *sighting);
bool batch_recall_targets(Batch *batch, Error *error);
bool batch_match(Batch *batch, Error *error);
bool batch_close(Batch *batch, const GPtrArray *entries, Error *error);
