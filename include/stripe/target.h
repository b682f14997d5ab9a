/* What an action's target says about the action. `target` is the object at call_target_path, in
 * any API version, expanded or not. */
#pragma once

#include "core/operation.h"

/* What `repeat` is for a call whose kind and expected_type are set. */
Repeat target_repeat(const Operation *operation, const cJSON *params);

/* For an operation whose `repeat` is known. It compares with `target_before` where there is one. */
Effect target_effect(const Operation *operation, const cJSON *target);

/* The same where the call or its target is an erased person's. A blanked name does not show whether
 * an update of that name ran, so an open one goes to a person. An absent one stays so, unless it
 * bills and its other values show. */
Effect target_effect_when_erased(const Operation *operation, const cJSON *target);

/* Whether `target` shows a decline that may be from before this confirm, such as one that one of
 * `others` caused. */
bool target_may_show_an_earlier_decline(const Operation *operation, const cJSON *target,
                                        const GPtrArray *others, Millis stripe_lead);

#define EXPANSION_QUERY "?expand%5B%5D="

/* The field to expand in another read, if this copy cannot show the effect without it; or NULL. */
const char *target_expansion(const Operation *operation, const cJSON *target);

/* A short text that changes when the fields that the action would change do. NULL if
 * target_effect has no use for one. The caller frees it. */
char *target_mark(const Operation *operation, const cJSON *target);

/* How much the call would move if it ran on `target` as it stands, for a call that names no
 * amount: a capture, a confirm, a full refund. NO_AMOUNT if the target does not say. */
int64_t target_amount(const Operation *operation, const cJSON *target);
