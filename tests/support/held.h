/* Ordering a test's steps around a request to Stripe. A fault with 'hold': true keeps the request
 * at the simulator, unanswered, until the test releases it. */
#pragma once

#include "support/world.h"

/* Waits until the simulator holds exactly this many requests. */
#define await_held(world, count) eventually((world)->sim, "/sim/faults", "{'held': %d}", count)

#define release_held(world) given((world)->sim, "/sim/faults/release", "{}")
#define release_oldest_held(world) given((world)->sim, "/sim/faults/release", "{'count': 1}")
