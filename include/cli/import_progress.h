/* How far a set of imports has come, and the line on standard error that shows it. */
#pragma once

#include "base/clock.h"
#include "base/json.h"

typedef struct {
    int64_t imports, running, complete, objects;
    int64_t remaining;   /* -1 while an import has no estimate */
    int64_t child_lists; /* still to read; asked only once nothing else is running */
} Progress;

/* Leaves `child_lists` at 0. */
Progress progress_of(const cJSON *imports);

/* Owns nothing. */
typedef struct {
    bool on_terminal;
    Millis began, last_line;
    int64_t objects_at_start;
} Meter;

Meter meter_start(const Progress *progress);

/* Redraws a bar on a terminal; elsewhere, prints a plain line now and then. */
void meter_show(Meter *meter, const Progress *progress);

/* The same, for a line of the caller's own. */
void meter_say(Meter *meter, const char *line);

/* Erases the bar. Call it before printing anything else. */
void meter_clear(const Meter *meter);
