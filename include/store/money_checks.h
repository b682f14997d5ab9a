/* The findings about an account's money, which Closeout itself raises and clears. */
#pragma once

#include "store/db.h"

typedef struct {
    const char *id, *kind, *subject;
    const char *object_id; /* or NULL */
} OpenFinding;

/* Of OpenFinding. */
const GPtrArray *money_findings_open(Db *db, const char *account, const GPtrArray *kinds,
                                     Error *error);

/* Queues the statement that closes it in Closeout's name. */
void money_finding_clear(Db *db, const char *id, const char *reason);

/* Whether a person has accepted the finding with this kind and subject. */
bool money_finding_accepted(Db *db, const char *kind, const char *subject, bool *accepted,
                            Error *error);

typedef struct {
    const char *id, *currency;
    const char *report_id; /* the signed report that should have had it */
    int64_t net;
} LateMovement;

/* Of LateMovement: those that have no finding yet. */
const GPtrArray *late_movements(Db *db, const char *account, int64_t limit, Error *error);

/* The ids of the accounts with an open finding of one of `kinds`, or with such a late movement.
 * The array is the caller's, and owns them. */
GPtrArray *accounts_to_check(Db *db, const GPtrArray *kinds, Error *error);
