#pragma once

#include "cli/actions.h"

extern const Column import_columns[];

/* From here on, Ctrl-C only ends watch_imports, which says how to watch again. */
void catch_interrupt(void);

/* Shows progress until the import `first`, and if `and_later` every one that a user started after
 * it, has stopped, and the child lists that they asked for have been read. OUTCOME_DONE only if all
 * of that is complete. */
Outcome watch_imports(Invocation *invocation, const char *first, bool and_later, Error *error);

/* Tells how to watch them later. */
void say_how_to_watch(const char *first, bool and_later);
