#pragma once

#include "base/clock.h"

/* `first` after one failure, doubling with each further one, and never more than `longest`. */
Millis backoff(int64_t failures, Millis first, Millis longest);

/* Between half of `delay` and all of it, as `chance` goes from 0 to 1. */
Millis with_jitter(Millis delay, double chance);
