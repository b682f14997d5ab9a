/* The one rate limit and the one read budget that all background reads share, over all replicas. */
#pragma once

#include "access/identity.h"
#include "base/ticker.h"
#include "core/budget.h"

typedef struct Pacing Pacing;

Pacing *pacing_new(const Config *config, const Identity *identity, Stripe *stripe, DbPool *pool);
void pacing_free(Pacing *pacing);

/* Stripe meters reads on connected accounts apart from the account's own. */
typedef struct {
    int64_t budget, used;
    Purposes allowed;
} Allowance;

/* Reads the counts afresh. Until the first time, nothing is allowed. */
bool pacing_refresh(Pacing *pacing, Db *db, Error *error);
Allowance pacing_allowance(Pacing *pacing, bool connected);

/* The time on Stripe's clock, as far as its last reply showed it. */
Millis pacing_stripe_now(const Pacing *pacing);

/* Waits for its turn, and reads. NULL if the database fails or `ticker` stops first. */
HttpReply *pacing_read(Pacing *pacing, Ticker *ticker, Purpose purpose, const char *account,
                       const char *target, Error *error);

/* For the planner, which must not wait: counts a read of the account itself, makes it out of turn,
 * and gives Stripe a few seconds. NULL if the database fails. */
HttpReply *pacing_read_briefly(Pacing *pacing, Db *db, Purpose purpose, const char *target,
                               Error *error);
