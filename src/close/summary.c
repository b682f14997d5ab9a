#include "close/summary.h"

#include "base/json_write.h"
#include "close/sections.h"

void report_put_summary(GString *out, const StoredReport *report)
{
    g_autoptr(GTimeZone) zone = zone_named(report->timezone);
    g_autofree char *period = zone ? period_name(report->period, zone) : NULL;
    json_put_string(out, "id", report->id);
    json_put_string(out, "object", "report");
    json_put_string(out, "schedule", report->schedule);
    json_put_time(out, "from", report->period.from);
    json_put_time(out, "to", report->period.to);
    json_put_string(out, "timezone", report->timezone);
    json_put_string(out, "period", period);
    json_put_time(out, "created", report->created);
    json_put_account(out, "connected_account", report->account);
    json_put_bool(out, "can_close", report->blocker_count == 0);
    json_put_int(out, "blocker_count", report->blocker_count);
}
