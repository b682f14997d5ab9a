/* For the facts alone: the one place where an operation's state is set. */
#pragma once

#include "core/facts.h"

/* Works out state, result and timers from what is known, and raises what the change calls for. */
void operation_derive(Operation *operation, const Moment *moment);

/* Takes `sighting` as the operation's object, or as news of it. Derive afterwards. */
void operation_link(Operation *operation, const Sighting *sighting, Basis basis,
                    const Moment *moment);

/* Leaves it with no object, and only what its request says. Derive afterwards. */
void operation_unlink(Operation *operation);
