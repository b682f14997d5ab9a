/* Which of Stripe's lists and events Closeout keeps an eye on. */
#pragma once

#include "base/error.h"
#include "config/config.h"
#include "stripe/catalogue.h"

/* Refuses a name in CLOSEOUT_IMPORT that is not a resource's. */
bool watched_check_settings(const Config *config, Error *error);

/* Whether the resource's list is read again on a schedule. */
bool is_watched_list(const Config *config, const Resource *resource);

/* The paths of those lists, and the object types whose webhooks matter. The arrays are the
 * caller's; their strings are the catalogue's. */
GPtrArray *watched_lists(const Config *config);
GPtrArray *watched_types(void);
