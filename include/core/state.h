/* For the facts alone: the one place where an operation's state is set. */
#pragma once

#include "core/facts.h"

/* Works out state, result and timers from what is known, and raises what the change calls for. */
void operation_derive(Operation *operation, const Moment *moment);

/* The same, after a search or a read that found nothing. That is no news to an operator who has
 * allowed a replacement, so the permission stands. */
void operation_derive_from_nothing_new(Operation *operation, const Moment *moment);

void operation_raise_late_effect(const Operation *operation, const Moment *moment);

/* Takes the status, amount and currency of its object, if `sighting` is the newest copy so far. */
void operation_take_news(Operation *operation, const Sighting *sighting);

/* Takes news of the intent or the invoice that a confirm or a pay acts on. Derive afterwards. */
void operation_follow_payment(Operation *operation, const Sighting *sighting, const Moment *moment);

/* Whether `event` (which may be NULL) carries the operation's idempotency key. */
bool operation_caused(const Operation *operation, const Event *event);

/* Takes `sighting` as the operation's object, or as news of it. Derive afterwards. */
void operation_link(Operation *operation, const Sighting *sighting, Basis basis,
                    const Moment *moment);

/* Leaves it with no object, and only what its request says. Derive afterwards. */
void operation_unlink(Operation *operation);
