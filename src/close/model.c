#include "close/model.h"

#include <inttypes.h>

GTimeZone *report_zone(const char *name, Error *error)
{
    GTimeZone *zone = zone_named(name);
    if (!zone)
        fail(error, ERROR_INTERNAL, "The report's time zone, %s, is not in this system's tzdata.",
             name);
    return zone;
}

Report *report_open(const char *model, Error *error)
{
    g_autoptr(cJSON) tree = json_parse_input(bytes_of(model), error);
    if (!tree)
        return NULL;
    GTimeZone *zone = report_zone(json_string(tree, "timezone"), error);
    if (!zone)
        return NULL;
    Report report = {.model = model, .tree = g_steal_pointer(&tree), .zone = zone};
    return g_memdup2(&report, sizeof report);
}

void report_free(Report *report)
{
    cJSON_Delete(report->tree);
    cJSON_Delete(report->sign_off);
    g_time_zone_unref(report->zone);
    g_free(report);
}

bool report_has_balances(const Report *report)
{
    return json_get(report->tree, "balances") != NULL;
}

char *report_time(const Report *report, const cJSON *object, const char *key, const char *format)
{
    return moment_format(json_int(object, key, 0) * SECOND, report->zone, format);
}

char *report_verdict(const Report *report)
{
    int64_t count = json_int(report->tree, "blocker_count", 0);
    if (count == 0)
        return g_strdup("Ready to close");
    return g_strdup_printf("Not ready to close, %" PRId64 " blocker%s", count,
                           count == 1 ? "" : "s");
}
