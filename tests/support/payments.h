/* A payment of $12, made in each of the three ways, and questions about what Stripe really did. */
#pragma once

#include "support/world.h"

#define PAYMENT_FIELDS "'amount': 1200, 'currency': 'usd', 'confirm': true"
#define PAYMENT "{" PAYMENT_FIELDS ", 'payment_method': 'pm_card_visa'}"
#define DECLINED_PAYMENT "{" PAYMENT_FIELDS ", 'payment_method': 'pm_card_chargeDeclined'}"

/* The body that records it. `more` is further members, each after a comma, or "". */
const char *payment_request(const char *reference, const char *more);

const Reply *record_payment(World *world, const char *reference, const char *more);
const Reply *send_payment(World *world, const char *reference, const char *more);
const Reply *pay_through_gateway(World *world, const char *reference);

/* What the app of a Recorded payment does: call Stripe with its key and stamp, and report that. */
const Reply *call_stripe_for(World *world, const Reply *operation);
const Reply *report(World *world, const Reply *operation, const Reply *answer);

/* Records it, meets this fault at Stripe, and reports that. Gives the operation. */
const Reply *record_and_meet(World *world, const char *reference, const char *more,
                             const char *fault);

/* The next POST to Stripe meets this fault; the arguments are the members of its rule. */
#define next_write(world, ...) \
    given((world)->sim, "/sim/faults", "{'method': 'POST', %s}", json(__VA_ARGS__))

/* The API's path for an operation, and what follows it. */
const char *path_of(const Reply *operation, const char *rest);

/* Fails unless the simulator saw one key at most for this operation, and this many effects. */
void expect_effects(World *world, const char *operation_id, int64_t effects);

int64_t writes_received(World *world);
int64_t reads_of(World *world, const char *path);

/* Moves time past the default retry window and settling time. */
void pass_settling_time(World *world);

/* Waits until no webhook is on its way. */
void await_deliveries(World *world);
