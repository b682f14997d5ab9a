/* Changes to objects, and the events that tell of them. */
#pragma once

#include "sim/call.h"

/* A new, unsaved object of the type's usual shape. */
cJSON *object_new(const Call *call, const char *type);

/* Saves the object and, unless `event` is NULL, announces it. */
Record *commit(Call *call, const cJSON *object, const char *event);

/* The same with the resource's own event for "created" or "updated", where it has one. */
Record *commit_as(Call *call, const cJSON *object, const char *change);

/* Lists and delivers an event. Returns its record, or NULL when the call is silent. */
Record *announce(Call *call, const char *type, const cJSON *object);

/* Stripe's notice that it failed to make an event. */
Record *announce_failure(Call *call, const char *event_type, const cJSON *object);
