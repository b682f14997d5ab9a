/* Running `closeout` as a person would, beside the first replica. */
#pragma once

#include "support/world.h"

enum {
    DONE = 0,
    FAILED = 1,
    MISUSED = 2,
    ATTENTION = 3,
    UNREACHABLE = 4,
    INTERRUPTED = 130,
};

/* The command must end with `status`. Each gives its standard output or error. */
#define output_of(world, status, ...) ended_with(run_closeout(world, __VA_ARGS__), status).output
#define errors_of(world, status, ...) ended_with(run_closeout(world, __VA_ARGS__), status).errors
#define json_of(world, status, ...) parsed(output_of(world, status, __VA_ARGS__, "--json"))

static inline Outcome ended_with(Outcome outcome, int status)
{
    expect_exit(outcome, status);
    return outcome;
}
