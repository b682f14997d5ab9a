#include "base/json_write.h"
#include "close/section_json.h"
#include "close/sources.h"

static bool is_complete(const ReportSource *source)
{
    return source->state == READING_COMPLETE;
}

static int progress_of(const ReportSource *source)
{
    return is_complete(source) ? 100 : MIN(source->progress, 99);
}

/* Leaves its object open. */
static void begin_source(GString *out, const ReportSource *source)
{
    json_begin_object(out, NULL);
    json_put_string(out, "path", source->path);
    json_put_bool(out, "complete", is_complete(source));
    json_put_int(out, "progress", progress_of(source));
    json_put_string(out, "error", source->error);
}

void sources_put_coverage(GString *out, const Sources *sources, const char *account, guint limit)
{
    g_autoptr(GString) items = g_string_new("[");
    int64_t incomplete = 0;
    guint listed = 0;
    for (int complete = 0; complete < 2; complete++) {
        EACH (const ReportSource, list, sources->lists) {
            incomplete += !complete && !is_complete(list);
            if (is_complete(list) != complete || listed++ >= limit)
                continue;
            begin_source(items, list);
            json_put_account(items, "account", account);
            json_put_string(items, "filters", list->filters);
            json_put_time(items, "missing_from", list->missing.from);
            json_put_time(items, "missing_to", list->missing.to);
            json_put_string(items, "repair", list->repair);
            json_end_object(items);
        }
    }
    section_begin(out, "coverage", sources->lists->len);
    json_put_int(out, "incomplete", incomplete);
    section_end(out, items);
}

/* A read that is failing may be tried for hours, which nobody should sit through. */
static bool is_worth_waiting_for(const ReportSource *source)
{
    return source->state == READING_UNDER_WAY && !source->error;
}

GString *sources_progress_json(const Sources *sources, const ReportPlan *plan)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_ptr_array_extend(all, sources->lists, NULL, NULL);
    g_ptr_array_add(all, (void *)&sources->balance);

    GString *out = json_new_object();
    json_put_string(out, "object", "report_preparation");
    json_put_time(out, "from", plan->period.from);
    json_put_time(out, "to", plan->period.to);
    json_put_account(out, "connected_account", plan->account);
    bool reading = false;
    int64_t progress = 0, counted = 0;
    json_begin_array(out, "lists");
    EACH (const ReportSource, source, all) {
        reading |= is_worth_waiting_for(source);
        /* Each payout's own list is left out, or a month of them would outweigh the rest. */
        if (*source->filters)
            continue;
        progress += progress_of(source);
        counted++;
        begin_source(out, source);
        json_end_object(out);
    }
    json_end_array(out);
    json_put_bool(out, "reading", reading);
    json_put_int(out, "progress", MIN(progress / MAX(counted, 1), reading ? 99 : 100));
    return json_end_object(out);
}
