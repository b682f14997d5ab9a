#pragma once

#include <stdint.h>

/* Milliseconds: since the Unix epoch for a moment, where 0 means "none", or a length of time. */
typedef int64_t Millis;

#define SECOND INT64_C(1000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

/* The time that all replicas share: this machine's, moved to agree with clock_follow's source. */
Millis clock_now(void);
void clock_follow(Millis reference_now);

/* This machine's own time of day. */
Millis clock_wall(void);

/* Never jumps; for deadlines within one process. */
Millis clock_steady(void);

void clock_sleep(Millis duration);

/* A length of time for people to read, such as "2h 5m". The caller frees it. */
char *duration_text(int64_t seconds);
