/* Calls to Stripe, made in each of the three ways, and questions about what Stripe really did.
 * A payment is of $12 unless it is given an amount. */
#pragma once

#include "support/world.h"

#define PAYMENT_FIELDS "'amount': 1200, 'currency': 'usd', 'confirm': true"
#define PAYMENT "{" PAYMENT_FIELDS ", 'payment_method': 'pm_card_visa'}"
#define DECLINED_PAYMENT "{" PAYMENT_FIELDS ", 'payment_method': 'pm_card_chargeDeclined'}"

/* The parameters of a payment that works, as the members of an object. */
const char *payment_of(int amount, const char *currency);

/* Each gives the answer, whatever it is. `more` is further members, each after a comma, or "". */
const Reply *record_call(World *world, const char *reference, const char *path, const char *more);
const Reply *send_call(World *world, const char *reference, const char *path, const char *more);
const Reply *record_payment(World *world, const char *reference, const char *more);
const Reply *send_payment(World *world, const char *reference, const char *more);
Pending *begin_payment(const Endpoint *api, const char *reference, const char *more);
const Reply *pay_through_gateway(World *world, const char *reference);

/* Each arranges an operation, and must give a 2xx. `params` is the members of an object. */
const Reply *given_recorded(World *world, const char *reference, const char *path,
                            const char *params);
const Reply *given_sent(World *world, const char *reference, const char *path, const char *params);
const Reply *given_payment(World *world, const char *reference, int amount, const char *currency);

/* Gives the id of a payment that timed out, and that Stripe never saw. */
const char *unknown_payment(World *world, const char *reference, int amount, const char *currency);

/* Gives the id of a finding about an object that names an operation that is not ours. */
const char *orphan_finding(World *world);

/* Pays straight at Stripe, and returns once Closeout has had the webhooks. */
const Reply *pay_with_stamp(World *world, const char *key, const char *stamp);

/* What the app of a Recorded payment does: call Stripe with its key and stamp, and report that. */
const Reply *call_stripe_for(World *world, const Reply *operation);
const Reply *report_attempt(World *world, const Reply *operation, const Reply *answer);

/* Records it, meets this fault at Stripe, and reports that. Gives the operation. */
const Reply *record_and_meet(World *world, const char *reference, const char *more,
                             const char *fault);

/* The next POST to Stripe meets this fault; the arguments are the members of its rule. */
#define next_write(world, ...) \
    given((world)->sim, "/sim/faults", "{'method': 'POST', %s}", json(__VA_ARGS__))

/* The API's path for an operation, and what follows it. */
const char *path_of(const Reply *operation, const char *rest);

/* The operation as it is now; and once it fits the pattern. */
#define current(world, operation) get((world)->api, "%s", path_of(operation, ""))
#define await_operation(world, operation, ...) \
    eventually((world)->api, path_of(operation, ""), __VA_ARGS__)
#define timeline_of(world, operation) get((world)->api, "%s", path_of(operation, "/timeline"))

/* Fails unless the simulator saw one key at most for this operation, and this many effects. */
void expect_effects(World *world, const char *operation_id, int64_t effects);

/* Fails unless this many payment intents have succeeded at Stripe. */
void expect_payments(World *world, int payments);

/* Waits for the webhooks that are on their way, and fails if there is any finding. */
void expect_no_findings(World *world);

int64_t writes_received(World *world);
int64_t reads_of(World *world, const char *path);

/* Moves time past the default retry window and settling time. */
void pass_settling_time(World *world);

/* Waits until no webhook is on its way. */
void await_deliveries(World *world);
