/* One transaction's working set: the operations that it has locked, and what it will write. */
#pragma once

#include "service/ledger.h"

/* An operation, and how it stood when it was locked. */
typedef struct {
    Operation *operation;
    Operation before;
    bool is_new;
} Held;

struct Books {
    Service *service;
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
bool books_post(Service *service, Db *db, const GPtrArray *entries, Error *error);

/* For an entry's `apply`. */
Operation *books_find(const Books *books, const char *id);

/* Takes a new operation. */
void books_add(Books *books, Operation *operation);

/* Gives `replacement` the place of `replaced`. */
void books_supersede(Books *books, Operation *replaced, const Operation *replacement);

/* Adds to an operation's timeline, once for each kind and subject. Takes `detail`, a JSON object
 * that is still open. */
void books_note(Books *books, const char *operation_id, const char *kind, const char *subject,
                GString *detail);
bool books_has_noted(const Books *books, const char *operation_id, const char *kind,
                     const char *subject);

/* Asks for one object to be read, no sooner than `not_before`. */
void books_fetch(Books *books, const char *account, const char *path, const char *type,
                 const char *id, Millis not_before);

/* Asks for a read of the one object that could settle or price an operation in doubt, if there is
 * one: an action's target, a refund's payment, or an intent that has not been charged. */
void books_read_what_it_acts_on(Books *books, const Operation *operation);

/* Whether a call on `account` has to wait, since the database may have forgotten it. */
bool books_is_behind(const Books *books, const char *account);

/* The steps of books_post that have files of their own. */
void books_hold(Books *books, const DbRows *rows);

/* For `calls`, which are proposals or held operations. The first queues the questions, and the
 * second brings back the operations that the answers name. */
typedef struct {
    const DbRows *behind, *forgotten;
} Forgotten;
Forgotten books_ask_forgotten(Books *books, const GPtrArray *calls);
bool books_restore(Books *books, const GPtrArray *calls, Forgotten answers, Error *error);

/* Shows `operations`, which are new, the evidence that was stored before them. */
bool books_adopt(Books *books, const GPtrArray *operations, Error *error);
void books_show_target(Books *books, Operation *operation, const Sighting *sighting);
bool books_recall_targets(Books *books, Error *error);
bool books_match(Books *books, Error *error);
bool books_close(Books *books, const GPtrArray *entries, Error *error);
