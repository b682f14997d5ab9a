/* A "reading" is what a zone's clocks show, counted as if it were UTC. */
#include "core/period.h"

#include <string.h>

#define DATE "%-d %B %Y"

const char *const schedule_names[] = {"hourly", "daily", "weekly", "monthly", "on_demand"};

GTimeZone *zone_named(const char *name)
{
    if (strcmp(name, "UTC") == 0)
        return g_time_zone_new_utc();
    /* GLib would also take an offset, a POSIX rule or the path of any file. */
    const char *folder = g_getenv("TZDIR");
    g_autofree char *file = g_build_filename(folder ? folder : "/usr/share/zoneinfo", name, NULL);
    bool known =
        g_ascii_isupper(*name) && !strchr(name, '.') && g_file_test(file, G_FILE_TEST_IS_REGULAR);
    return known ? g_time_zone_new_identifier(name) : NULL;
}

static Millis offset_at(GTimeZone *zone, Millis moment)
{
    int interval = g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, moment / SECOND);
    return g_time_zone_get_offset(zone, interval) * SECOND;
}

static Millis reading_at(GTimeZone *zone, Millis moment)
{
    return moment + offset_at(zone, moment);
}

/* The first time that the clocks show `reading`, or if they skip it, when they would have. */
static Millis moment_of(GTimeZone *zone, Millis reading)
{
    Millis by_old_offset = reading - offset_at(zone, reading - DAY);
    Millis by_new_offset = reading - offset_at(zone, reading + DAY);
    bool only_new_fits =
        reading_at(zone, by_old_offset) != reading && reading_at(zone, by_new_offset) == reading;
    return only_new_fits ? by_new_offset : by_old_offset;
}

static Millis round_down(Millis value, Millis unit)
{
    return value - (value % unit + unit) % unit;
}

/* An hour that the clocks repeat is two periods. Where they move by half an hour, one is short. */
static Period hour_around(GTimeZone *zone, Millis moment)
{
    Millis offset = offset_at(zone, moment);
    Period hour = {.from = round_down(moment + offset, HOUR) - offset};
    hour.to = hour.from + HOUR;
    while (offset_at(zone, hour.from) != offset)
        hour.from += SECOND;
    while (offset_at(zone, hour.to - SECOND) != offset)
        hour.to -= SECOND;
    return hour;
}

Period period_around(Schedule schedule, GTimeZone *zone, Millis moment)
{
    if (schedule == SCHEDULE_HOURLY)
        return hour_around(zone, moment);
    Millis first = round_down(reading_at(zone, moment), DAY);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(first / SECOND);
    int days = 1;
    if (schedule == SCHEDULE_WEEKLY) {
        first -= (g_date_time_get_day_of_week(date) - G_DATE_MONDAY) * DAY;
        days = 7;
    } else if (schedule == SCHEDULE_MONTHLY) {
        first -= (g_date_time_get_day_of_month(date) - 1) * DAY;
        days = g_date_get_days_in_month((GDateMonth)g_date_time_get_month(date),
                                        (GDateYear)g_date_time_get_year(date));
    }
    return (Period){moment_of(zone, first), moment_of(zone, first + days * DAY)};
}

bool period_of_date(const char *date, GTimeZone *zone, Period *day)
{
    g_autofree char *text = g_strconcat(date, "T00:00:00Z", NULL);
    bool shaped = g_regex_match_simple("^[0-9]{4}-[0-9]{2}-[0-9]{2}$", date, 0, 0);
    g_autoptr(GDateTime) midnight = shaped ? g_date_time_new_from_iso8601(text, NULL) : NULL;
    if (!midnight || !is_unix_second(g_date_time_to_unix(midnight)))
        return false;
    Millis reading = g_date_time_to_unix(midnight) * SECOND;
    *day = (Period){moment_of(zone, reading), moment_of(zone, reading + DAY)};
    return true;
}

bool time_of_day_parse(const char *text, Millis *time_of_day)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", -1);
    guint64 hours, minutes;
    if (g_strv_length(parts) != 2 || strlen(parts[1]) != 2 ||
        !g_ascii_string_to_unsigned(parts[0], 10, 0, 23, &hours, NULL) ||
        !g_ascii_string_to_unsigned(parts[1], 10, 0, 59, &minutes, NULL))
        return false;
    *time_of_day = (Millis)hours * HOUR + (Millis)minutes * MINUTE;
    return true;
}

Millis period_due(Schedule schedule, GTimeZone *zone, Millis end, Millis time_of_day)
{
    if (schedule == SCHEDULE_HOURLY)
        return end + time_of_day % HOUR;
    return moment_of(zone, round_down(reading_at(zone, end), DAY) + time_of_day);
}

char *moment_format(Millis moment, GTimeZone *zone, const char *format)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(moment / SECOND);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, zone);
    return g_date_time_format(local, format);
}

char *period_name(Period period, GTimeZone *zone)
{
    Period month = period_around(SCHEDULE_MONTHLY, zone, period.from);
    if (month.from == period.from && month.to == period.to)
        return moment_format(period.from, zone, "%B %Y");

    Period first_day = period_around(SCHEDULE_DAILY, zone, period.from);
    Period last_day = period_around(SCHEDULE_DAILY, zone, period.to - SECOND);
    bool whole_days = first_day.from == period.from && last_day.to == period.to;
    bool one_day = first_day.from == last_day.from;
    if (whole_days && one_day)
        return moment_format(period.from, zone, DATE);

    /* The hour that the clocks repeat would otherwise run from 01:00 to 01:00. */
    bool clocks_move = offset_at(zone, period.from) != offset_at(zone, period.to);
    const char *time = clocks_move ? "%R %Z" : "%R";
    g_autofree char *format = whole_days ? g_strdup(DATE) : g_strconcat(DATE ", ", time, NULL);
    g_autofree char *start = moment_format(period.from, zone, format);
    g_autofree char *end =
        moment_format(whole_days ? period.to - SECOND : period.to, zone, one_day ? time : format);
    return g_strconcat(start, " to ", end, NULL);
}
