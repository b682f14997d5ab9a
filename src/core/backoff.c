#include "core/backoff.h"

#include <glib.h>

Millis backoff(int64_t failures, Millis first, Millis longest)
{
    Millis delay = first;
    for (int64_t i = 1; i < failures && delay < longest; i++)
        delay *= 2;
    return MIN(delay, longest);
}

Millis with_jitter(Millis delay, double chance)
{
    return (Millis)((double)delay * (1 + chance) / 2);
}
