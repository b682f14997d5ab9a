/* What the catalogue says about one call, from its method, its path and its parameters. */
#pragma once

#include "core/operation.h"

/* Reads `method` and `path`, and sets the fields that follow from them and from `params`: kind,
 * expected_type, target_id, list, listable, asked_amount, asked_currency, moves_money, payable,
 * confirms and repeat. It sets metadata_key too, if one is given and Stripe takes it here. */
void call_describe(Operation *operation, const cJSON *params, const char *metadata_key);

/* Whether the call changes nothing that lasts, or has its own way to drop repeats: a preview, a
 * token, a portal session, a meter event. Such a call never moves money. */
bool call_leaves_nothing(const char *method, const char *path);

/* Where to read the object that a create made. NULL if there is no such place. The caller frees
 * it. */
char *call_object_path(const Operation *operation, const char *object_id);

/* Where to read `target_id`: the object that an action acts on, or the payment that a refund gives
 * back. NULL for any other call. The caller frees it. */
char *call_target_path(const Operation *operation);
