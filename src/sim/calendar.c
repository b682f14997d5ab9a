#include "sim/calendar.h"

#include "sim/behaviour.h"
#include "sim/objects.h"
#include "sim/steps.h"

int64_t start_of_utc_day(int64_t time)
{
    return time - time % DAY_SECONDS;
}

static int by_time(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    int64_t left = ((const Call *)a)->now;
    int64_t right = ((const Call *)b)->now;
    return (left > right) - (left < right);
}

Call *calendar_add(const Call *call, int64_t when, Handler handler, const char *id)
{
    Call *later = g_new(Call, 1);
    *later = (Call){.sim = call->sim,
                    .account = call->account,
                    .version = g_strdup(sim_api_version(call->sim)),
                    .params = cJSON_CreateObject(),
                    .now = when,
                    .handler = handler,
                    .id = g_strdup(id),
                    .anonymous = true};
    g_sequence_insert_sorted(call->sim->calendar, later, by_time, NULL);
    return later;
}

Call *calendar_add_step(const Call *call, int64_t when, const char *id, const char *name)
{
    Call *later = calendar_add(call, when, act_on_object, id);
    later->resource = store_find(call->account, id)->resource;
    later->action = step_named(later, name);
    if (!later->action)
        later->action = action_named(later->resource, name);
    return later;
}

void calendar_catch_up(Sim *sim, bool with_events)
{
    int64_t now = clock_now() / SECOND;
    while (!g_sequence_is_empty(sim->calendar)) {
        GSequenceIter *first = g_sequence_get_begin_iter(sim->calendar);
        Call *due = g_sequence_get(first);
        if (due->now > now)
            return;
        due->silent = !with_events;
        due->handler(due);
        g_sequence_remove(first);
    }
}
