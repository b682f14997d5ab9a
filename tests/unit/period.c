#include "core/period.h"

#include <criterion/criterion.h>

static Millis moment(const char *iso)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso, NULL);
    cr_assert(time, "%s", iso);
    return g_date_time_to_unix(time) * SECOND;
}

Test(period, follows_the_zones_calendar)
{
    /* clang-format off */
    static const struct {
        Schedule schedule;
        const char *zone, *inside, *from, *to;
    } cases[] = {
        /* One moment, in two months. */
        {SCHEDULE_MONTHLY, "America/New_York", "2027-01-31T23:30:00-05", "2027-01-01T00:00:00-05", "2027-02-01T00:00:00-05"},
        {SCHEDULE_MONTHLY, "UTC",              "2027-01-31T23:30:00-05", "2027-02-01T00:00:00Z",   "2027-03-01T00:00:00Z"},
        {SCHEDULE_MONTHLY, "UTC",              "2028-02-29T23:59:59Z",   "2028-02-01T00:00:00Z",   "2028-03-01T00:00:00Z"},
        /* Days of 23 and 25 hours, and a week that holds one. */
        {SCHEDULE_DAILY,   "America/New_York", "2024-03-10T12:00:00-04", "2024-03-10T00:00:00-05", "2024-03-11T00:00:00-04"},
        {SCHEDULE_DAILY,   "America/New_York", "2024-11-03T12:00:00-05", "2024-11-03T00:00:00-04", "2024-11-04T00:00:00-05"},
        {SCHEDULE_WEEKLY,  "Europe/Berlin",    "2024-03-31T23:59:59+02", "2024-03-25T00:00:00+01", "2024-04-01T00:00:00+02"},
        /* Midnight is skipped; comes twice; and a whole date is skipped. */
        {SCHEDULE_DAILY,   "America/Havana",   "2024-03-10T12:00:00-04", "2024-03-10T01:00:00-04", "2024-03-11T00:00:00-04"},
        {SCHEDULE_DAILY,   "America/Havana",   "2024-11-03T00:30:00-05", "2024-11-03T00:00:00-04", "2024-11-04T00:00:00-05"},
        {SCHEDULE_DAILY,   "Pacific/Apia",     "2011-12-29T12:00:00-10", "2011-12-29T00:00:00-10", "2011-12-31T00:00:00+14"},
        /* The hour that comes twice, and one that is not on UTC's. */
        {SCHEDULE_HOURLY,  "America/New_York", "2024-11-03T01:30:00-04", "2024-11-03T01:00:00-04", "2024-11-03T01:00:00-05"},
        {SCHEDULE_HOURLY,  "America/New_York", "2024-11-03T01:30:00-05", "2024-11-03T01:00:00-05", "2024-11-03T02:00:00-05"},
        {SCHEDULE_HOURLY,  "Asia/Kathmandu",   "2027-01-01T10:10:00+05:45", "2027-01-01T10:00:00+05:45", "2027-01-01T11:00:00+05:45"},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GTimeZone) zone = zone_named(cases[i].zone);
        Period period = period_around(cases[i].schedule, zone, moment(cases[i].inside));
        cr_expect_eq(period.from, moment(cases[i].from), "%s %s", cases[i].zone, cases[i].inside);
        cr_expect_eq(period.to, moment(cases[i].to), "%s %s", cases[i].zone, cases[i].inside);
    }
}

static void expect_no_gap_in_a_year(const char *name, Schedule schedule)
{
    g_autoptr(GTimeZone) zone = zone_named(name);
    Millis end = moment("2025-01-01T00:00:00Z");
    for (Millis from = period_around(schedule, zone, end - 366 * DAY).from; from < end;) {
        Period period = period_around(schedule, zone, from);
        Period by_its_end = period_around(schedule, zone, period.to - 1);
        if (period.from != from || period.to <= from || by_its_end.from != from ||
            by_its_end.to != period.to || period_due(schedule, zone, period.to, 0) != period.to)
            cr_assert_fail("%s %s at %lld", name, schedule_names[schedule], (long long)from);
        from = period.to;
    }
}

Test(period, each_begins_where_the_last_ended)
{
    static const char *const zones[] = {
        "America/New_York", "America/Havana", "America/Santiago", "Australia/Lord_Howe",
        "Pacific/Chatham",  "Africa/Cairo",   "Antarctica/Troll", "Asia/Kolkata"};
    for (size_t i = 0; i < G_N_ELEMENTS(zones); i++) {
        for (Schedule schedule = SCHEDULE_HOURLY; schedule < SCHEDULE_ON_DEMAND; schedule++)
            expect_no_gap_in_a_year(zones[i], schedule);
    }
}

Test(period, a_report_is_due_by_the_zones_clocks)
{
    g_autoptr(GTimeZone) zone = zone_named("America/New_York");
    Millis spring = moment("2024-03-10T00:00:00-05"), autumn = moment("2024-11-03T00:00:00-04");
    cr_expect_eq(period_due(SCHEDULE_DAILY, zone, spring, 6 * HOUR),
                 moment("2024-03-10T06:00:00-04"));
    cr_expect_eq(period_due(SCHEDULE_DAILY, zone, spring, 150 * MINUTE),
                 moment("2024-03-10T03:30:00-04"));
    cr_expect_eq(period_due(SCHEDULE_DAILY, zone, autumn, 90 * MINUTE),
                 moment("2024-11-03T01:30:00-04"));
    cr_expect_eq(period_due(SCHEDULE_HOURLY, zone, autumn, 6 * HOUR + 5 * MINUTE),
                 autumn + 5 * MINUTE);
}

Test(period, only_iana_names_are_zones)
{
    static const char *const names[] = {"",
                                        "Mars/Olympus",
                                        "America",
                                        "+05:00",
                                        "ABC5",
                                        "leapseconds",
                                        "/usr/share/zoneinfo/UTC",
                                        "Etc/../UTC"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        cr_expect_null(zone_named(names[i]), "%s", names[i]);
}

Test(period, dates_and_times_are_read_strictly)
{
    g_autoptr(GTimeZone) zone = zone_named("Asia/Tokyo");
    Period day;
    cr_assert(period_of_date("2027-01-31", zone, &day));
    cr_expect_eq(day.from, moment("2027-01-31T00:00:00+09"));
    cr_expect_eq(day.to, moment("2027-02-01T00:00:00+09"));
    static const char *const dates[] = {"",         "2027-02-29", "2027-1-31",
                                        "2027-031", "31/01/2027", "1969-12-31"};
    for (size_t i = 0; i < G_N_ELEMENTS(dates); i++)
        cr_expect_not(period_of_date(dates[i], zone, &day), "%s", dates[i]);

    Millis time;
    cr_expect(time_of_day_parse("6:05", &time) && time == 6 * HOUR + 5 * MINUTE);
    static const char *const times[] = {"", "24:00", "00:60", "0030", "00:3", "00:30:00"};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++)
        cr_expect_not(time_of_day_parse(times[i], &time), "%s", times[i]);
}

Test(period, is_named_as_briefly_as_it_can_be)
{
    /* clang-format off */
    static const struct {
        const char *from, *to, *name;
    } cases[] = {
        {"2027-01-01T00:00:00-05", "2027-02-01T00:00:00-05", "January 2027"},
        {"2027-01-31T00:00:00-05", "2027-02-01T00:00:00-05", "31 January 2027"},
        {"2027-01-29T00:00:00-05", "2027-02-05T00:00:00-05", "29 January 2027 to 4 February 2027"},
        {"2027-01-31T09:00:00-05", "2027-01-31T10:00:00-05", "31 January 2027, 09:00 to 10:00"},
        {"2027-01-31T09:00:00-05", "2027-02-01T09:00:00-05", "31 January 2027, 09:00 to 1 February 2027, 09:00"},
        /* The clocks go back. */
        {"2027-11-07T00:00:00-04", "2027-11-08T00:00:00-05", "7 November 2027"},
        {"2027-11-07T01:00:00-04", "2027-11-07T01:00:00-05", "7 November 2027, 01:00 EDT to 01:00 EST"},
    };
    /* clang-format on */
    g_autoptr(GTimeZone) zone = zone_named("America/New_York");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name =
            period_name((Period){moment(cases[i].from), moment(cases[i].to)}, zone);
        cr_expect_str_eq(name, cases[i].name);
    }
}
