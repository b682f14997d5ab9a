/* The findings about an account's money. One round of checks is shown everything that is wrong now.
 * It raises what is new, and clears each open finding of its kinds that it was not shown again. */
#pragma once

#include "config/config.h"
#include "core/finding.h"
#include "core/standing.h"
#include "store/db.h"

typedef struct Checks Checks;

typedef enum {
    CHECKS_OF_THE_BALANCE,
    CHECKS_OF_OBJECTS, /* payouts, charges, categories and late transactions */
} CheckRound;

/* Inside a transaction. NULL if the database fails. */
Checks *checks_begin(const Config *config, Db *db, const char *account, CheckRound round,
                     Error *error);

/* The ids of the payouts or charges that have an open finding, and so must be shown again. */
const GPtrArray *checks_watched_ids(const Checks *checks);

/* The payout's lines must have been counted. */
void checks_see_payout(Checks *checks, const Payout *payout);

/* Unless `listed_to_now`, a transaction may only be unread, and no new finding is raised. */
void checks_see_unbooked(Checks *checks, const Unbooked *item, bool listed_to_now, Millis now);

void checks_see_category(Checks *checks, const char *category);

/* Funds that differ from the reading `sound_id` and the transactions since. Sets `*accepted`, and
 * raises nothing, if a person has accepted this very difference. */
bool checks_see_difference(Checks *checks, int64_t sound_id, Period between, const GArray *funds,
                           bool *accepted, Error *error);

/* Raises and clears. Call checks_announce once the transaction has committed. */
bool checks_end(Checks *checks, Millis now, Error *error);
void checks_announce(const Checks *checks);

void checks_free(Checks *checks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checks, checks_free)

/* The names of the kinds of finding that checks raise. The array is the caller's. */
GPtrArray *checks_kinds(void);

/* What a person can do about a finding of this kind, or NULL if checks do not raise it. */
const char *checks_advice(const char *kind);
