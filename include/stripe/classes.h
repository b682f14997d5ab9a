/* Which of Stripe's calls can move money. */
#pragma once

#include "base/bytes.h"

typedef enum {
    CLASS_MONEY,        /* it moves money, or changes what Stripe will collect by itself */
    CLASS_MONEY_WITH,   /* the same, if it has one of the row's parameters */
    CLASS_MONEY_EXCEPT, /* the same, unless it has only the row's parameters */
    CLASS_NO_MONEY,
    CLASS_NO_TRACE, /* it changes nothing that lasts, or has its own way to drop repeats */
} CallClass;

typedef struct {
    CallClass call_class;
    const char *path; /* a "*" is an id */
    /* "create" is a POST to the path, and "update" a POST to an id under it. "delete" is a DELETE
     * of either. Any other word is a POST to that word under an id. */
    const char *verbs;
    const char *params;
} ClassRow;

/* Ends with a NULL path. */
extern const ClassRow class_rows[];

/* NULL for a call that the catalogue does not know. */
const ClassRow *class_row_of(const char *method, const char *path);

/* True also for a call that the catalogue does not know. */
bool class_moves_money(const char *method, const char *path, const cJSON *params);
