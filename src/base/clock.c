#include "base/clock.h"

#include <glib.h>
#include <inttypes.h>
#include <stdatomic.h>

static _Atomic Millis offset;

Millis clock_wall(void)
{
    return g_get_real_time() / 1000;
}

Millis clock_now(void)
{
    return clock_wall() + offset;
}

void clock_follow(Millis reference_now)
{
    /* The reference's time is stale by one round trip when it arrives. So a difference of less than
     * half a second is noise, and leaves the offset alone. */
    Millis measured = reference_now - clock_wall();
    if (ABS(measured) < SECOND / 2)
        offset = 0;
    else if (ABS(measured - offset) >= SECOND / 2)
        offset = measured;
}

Millis clock_steady(void)
{
    return g_get_monotonic_time() / 1000;
}

void clock_sleep(Millis duration)
{
    if (duration > 0)
        g_usleep((gulong)duration * 1000);
}

char *duration_text(int64_t seconds)
{
    int64_t minutes = seconds / 60, hours = minutes / 60;
    if (hours >= 48)
        return g_strdup_printf("%" PRId64 "d %" PRId64 "h", hours / 24, hours % 24);
    if (hours > 0)
        return g_strdup_printf("%" PRId64 "h %" PRId64 "m", hours, minutes % 60);
    if (minutes > 0)
        return g_strdup_printf("%" PRId64 "m %" PRId64 "s", minutes, seconds % 60);
    return g_strdup_printf("%" PRId64 "s", MAX(seconds, 0));
}
