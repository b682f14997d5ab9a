/* Between reports, clears the findings about money that no longer hold, and raises one for each
 * transaction that is found after its period was signed off. */
#pragma once

#include "close/plan.h"

typedef struct Watcher Watcher;

Watcher *watcher_start(const ReportsConfig *config);
void watcher_stop(Watcher *watcher);
void watcher_free(Watcher *watcher);
