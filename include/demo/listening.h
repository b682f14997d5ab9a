/* Finds out where a server that was started on port 0 listens, by reading its log. */
#pragma once

#include "host/process.h"

/* The `url` that `process` logs in its "listening" line for `listener`, or NULL if it ends or
 * `patience` runs out first. The caller frees it. */
char *listening_url(Process *process, const char *log_path, const char *listener, Millis patience);
