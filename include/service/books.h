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
    const DbRows *raised; /* the findings that are new */
};

/* Runs `entries` as one transaction. False if it failed as a whole. */
bool books_post(Service *service, Db *db, const GPtrArray *entries, Error *error);

/* For an entry's `apply`. */
Operation *books_find(const Books *books, const char *id);

/* Takes a new operation. */
void books_add(Books *books, Operation *operation);

/* Adds to an operation's timeline, once for each kind and subject. Takes `detail`, a JSON object
 * that is still open. */
void books_note(Books *books, const char *operation_id, const char *kind, const char *subject,
                GString *detail);
bool books_has_noted(const Books *books, const char *operation_id, const char *kind,
                     const char *subject);

/* Asks for one object to be read, no sooner than `not_before`. */
void books_fetch(Books *books, const char *account, const char *path, const char *type,
                 const char *id, Millis not_before);

/* The steps of books_post that have files of their own. */
void books_hold(Books *books, const DbRows *rows);
bool books_match(Books *books, Error *error);
bool books_close(Books *books, const GPtrArray *entries, Error *error);
