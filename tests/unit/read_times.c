#include "core/read_times.h"

#include <criterion/criterion.h>

#define START (20000 * DAY)

static ReadHistory seller(bool lists_events)
{
    return (ReadHistory){.connected = true,
                         .lists_events = lists_events,
                         .event_pause = 15 * MINUTE,
                         .relist_pause = DAY,
                         .read_until = START - 29 * DAY,
                         .first_seen = START};
}

static Millis quiet_after(const char *type, Millis created)
{
    Sighting sighting = {.source = SOURCE_OBJECT_LIST, .type = type, .created = created};
    return sighting_quiet_since(&sighting, START);
}

/* Fails if the events go unread for as long as Stripe keeps them. */
static int count_runs(ReadHistory *history, Millis until)
{
    int runs = 0;
    for (Millis next; (next = next_recurring_read(history)) && next < until; runs++) {
        cr_assert(!history->lists_events || next - MAX(history->last_run, START) < 30 * DAY);
        history->last_run = history->read_until = next;
    }
    return runs;
}

Test(read_times, one_payment_costs_a_few_reads_of_events_and_one_relist)
{
    ReadHistory events = seller(true), list = seller(false);
    events.quiet_since = list.quiet_since = quiet_after("charge", START);
    cr_assert_eq(count_runs(&events, START + 20 * DAY), 7);
    cr_assert_eq(count_runs(&list, START + 365 * DAY), 1);
}

Test(read_times, an_idle_seller_costs_one_read_in_20_days)
{
    ReadHistory events = seller(true), list = seller(false);
    events.quiet_since = list.quiet_since = quiet_after("capability", START);
    cr_assert_eq(count_runs(&events, START + 365 * DAY), 18);
    cr_assert_eq(count_runs(&list, START + 365 * DAY), 0);
}

Test(read_times, an_old_object_or_a_time_to_come_does_not_keep_a_seller_busy)
{
    cr_assert_lt(quiet_after("charge", START - 365 * DAY), START - 364 * DAY);
    cr_assert_eq(quiet_after("charge", START + 365 * DAY), quiet_after("charge", START));
}

Test(read_times, a_seller_who_has_left_is_read_only_after_coming_back)
{
    ReadHistory events = seller(true);
    events.account_gone = true;
    events.last_run = START + DAY;
    cr_assert_eq(next_recurring_read(&events), 0);
    events.quiet_since = START + 9 * DAY;
    cr_assert_eq(next_recurring_read(&events), events.last_run + events.event_pause);
}
