/* Trouble for an operator to look at. */
#pragma once

#include "support/world.h"

/* Gives the id of a payment that timed out, and that Stripe never saw. */
static inline const char *unknown_payment(World *world, const char *reference, int amount,
                                          const char *currency)
{
    const Reply *recorded = given(world->api, "/v1/operations",
                                  "{'reference': '%s', 'path': '/v1/payment_intents',"
                                  " 'params': {'amount': %d, 'currency': '%s'}}",
                                  reference, amount, currency);
    const char *id = at(recorded, "id");
    expect(post(world->api, text("/v1/operations/%s/attempts", id), "{'error': 'timeout'}"), 200,
           "{'state': 'unknown'}");
    return id;
}

/* Gives the id of a finding about an object that names an operation that is not ours. */
static inline const char *orphan_finding(World *world)
{
    given(world->sim, "/sim/objects",
          "{'type': 'payment_intent', 'event': 'payment_intent.created',"
          " 'fields': {'metadata': {'closeout_operation': 'op_of_someone_else'}}}");
    return at(eventually(world->api, "/v1/findings?kind=orphan", "{'data.#': 1}"), "data.0.id");
}

static inline const char *new_token(World *world, const char *name, const char *role)
{
    return at(given(world->api, "/v1/tokens", "{'name': '%s', 'role': '%s'}", name, role), "token");
}

enum {
    DONE = 0,
    FAILED = 1,
    MISUSED = 2,
    ATTENTION = 3,
    UNREACHABLE = 4,
    INTERRUPTED = 130,
};

/* Runs `closeout`, which must end with `status`, and gives its standard output or error. */
#define output_of(world, status, ...) ended_with(run_closeout(world, __VA_ARGS__), status).output
#define errors_of(world, status, ...) ended_with(run_closeout(world, __VA_ARGS__), status).errors
#define json_of(world, status, ...) parsed(output_of(world, status, __VA_ARGS__, "--json"))

static inline Outcome ended_with(Outcome outcome, int status)
{
    expect_exit(outcome, status);
    return outcome;
}
