/* Stretches of a time zone's calendar. They follow one another with no gap and no overlap, however
 * the zone's clocks change: a day is as long as its date lasts. */
#pragma once

#include "base/clock.h"
#include "base/error.h"

typedef enum {
    SCHEDULE_HOURLY,
    SCHEDULE_DAILY,
    SCHEDULE_WEEKLY, /* from Monday */
    SCHEDULE_MONTHLY,
    SCHEDULE_ON_DEMAND, /* has no periods of its own */
} Schedule;
extern const char *const schedule_names[SCHEDULE_ON_DEMAND + 1];

typedef struct {
    Millis from, to; /* `to` is not included */
} Period;

/* The seconds that a person can have meant. A smaller number is a year, or a date without its
 * dashes; a larger one is in milliseconds. */
#define EARLIEST_TIME INT64_C(100000000)
#define LATEST_TIME INT64_C(99999999999)

static inline bool is_unix_second(int64_t number)
{
    return number >= EARLIEST_TIME && number <= LATEST_TIME;
}

/* The zone with this IANA name, or NULL. */
GTimeZone *zone_named(const char *name);

Period period_around(Schedule schedule, GTimeZone *zone, Millis moment);

/* The day that `date`, such as 2027-01-31, names. False if it is no date, or lies outside the
 * seconds above. */
bool period_of_date(const char *date, GTimeZone *zone, Period *day);

/* Reads a time such as 00:30, as the time since midnight. */
bool time_of_day_parse(const char *text, Millis *time_of_day);

/* When the report of a period that ends at `end` is due: once the zone's clocks show `time_of_day`,
 * or for an hourly one, its minutes. */
Millis period_due(Schedule schedule, GTimeZone *zone, Millis end, Millis time_of_day);

/* `moment` in the zone, as g_date_time_format would give it. The caller frees it. */
char *moment_format(Millis moment, GTimeZone *zone, const char *format);

/* Such as "31 January 2027", in ASCII. The caller frees it. */
char *period_name(Period period, GTimeZone *zone);
