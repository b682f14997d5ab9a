/* The ways in which a report is handed over: into the folder, and by e-mail. */
#pragma once

#include "close/model.h"
#include "config/config.h"

/* The longest that channel_deliver waits for anyone. */
#define CHANNEL_TIMEOUT MINUTE

/* The names of those that are set up. The array is the caller's. */
GPtrArray *channels_in_use(const Config *config);

/* Makes one try, which ends early once `give_up` is true. */
bool channel_deliver(const Config *config, const char *channel, const Report *report,
                     const _Atomic bool *give_up, Error *error);
