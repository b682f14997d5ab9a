/* The objects that operations act on: what they show of an action, and what amount they give it. */
#pragma once

#include "commit/batch.h"

/* Asks for a read of the one object that could settle or price an operation in doubt, if there is
 * one: an action's target, a refund's payment, or an intent that has not been charged. */
void batch_read_what_it_acts_on(Batch *batch, const Operation *operation);

/* Does nothing unless the sighting is of the operation's target. */
void targets_show(Batch *batch, Operation *operation, const Sighting *sighting);

/* The ids of the stored objects that could price a proposal or a locked operation, or show how a
 * proposal's target stands before the call. */
GPtrArray *targets_to_recall(const Batch *batch, const GPtrArray *proposals);
void targets_take_stored(Batch *batch);

/* Asks for a read of an action's target, late enough to replace any copy that is stored now. */
void batch_refresh_target(Batch *batch, const Operation *operation);
