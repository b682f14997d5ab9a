#include "close/verdict.h"

#include "base/json_write.h"
#include "close/model.h"
#include "stripe/catalogue.h"
#include "sync/watched.h"

/* Takes `message` and `next_step`. */
static void put_blocker(GString *out, const char *kind, const char *id, char *message,
                        char *next_step)
{
    json_begin_object(out, NULL);
    json_put_string(out, "kind", kind);
    json_put_string(out, "id", id);
    json_put_string(out, "message", message);
    json_put_string(out, "next_step", next_step);
    json_end_object(out);
    g_free(message);
    g_free(next_step);
}

static void put_operation(GString *out, const cJSON *item)
{
    static const struct {
        const char *state, *meaning, *advice, *command, *options;
    } cases[] = {
        {"pending", "is pending: no attempt has been reported yet",
         "Send it, or report its attempt. See it with:", "show", ""},
        {"unknown", "is unknown: Stripe may or may not have run it",
         "Do not try it under a new key. Closeout keeps looking; to look now:", "recheck", ""},
        {"review", "needs review: Stripe's lists cannot tell whether it ran",
         "Look for it in Stripe's Dashboard, then record what you found:", "decide",
         " --decision executed|absent --reason TEXT"},
    };
    const char *id = json_string(item, "operation");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        if (same(cases[i].state, json_string(item, "state")))
            put_blocker(out, "operation", id,
                        g_strdup_printf("%s %s.", json_string(item, "reference"), cases[i].meaning),
                        g_strdup_printf("%s closeout operations %s %s%s", cases[i].advice,
                                        cases[i].command, id, cases[i].options));
    }
}

static void put_finding(GString *out, const cJSON *finding)
{
    const char *id = json_string(finding, "id");
    put_blocker(out, "finding", id,
                g_strdup_printf("An open finding (%s): %s", json_string(finding, "kind"),
                                json_string(finding, "message")),
                g_strdup_printf(
                    "Deal with it, then say how: closeout findings decide %s --reason TEXT", id));
}

static char *coverage_step(const cJSON *list)
{
    const char *path = json_string(list, "path");
    const char *account = json_string(list, "account");
    g_autoptr(GString) step = g_string_new(NULL);
    if (json_string(list, "error"))
        g_string_printf(step, "Make sure that the key has read permission for %s. ",
                        path + strlen("/v1/"));
    if (json_string(list, "repair")) {
        g_string_append_printf(
            step, "Let import %s finish. If it has failed, import the whole list yourself.",
            json_string(list, "repair"));
        return g_strdup(step->str);
    }
    g_autoptr(GString) body = json_new_object();
    json_put_string(body, "path", path);
    if (account)
        json_put_string(body, "account", account);
    if (resource_listed_at(path, "")->flags & CREATED_FILTER) {
        json_begin_object(body, "created");
        json_put_int(body, "gte", json_int(list, "missing_from", 0));
        json_put_int(body, "lt", json_int(list, "missing_to", 0));
        json_end_object(body);
    }
    return g_strconcat(step->str, "Read it, then ask for the report again: POST /v1/imports ",
                       json_end_object(body)->str, NULL);
}

static void put_coverage(GString *out, const cJSON *list, GTimeZone *zone)
{
    const char *account = json_string(list, "account");
    GString *message = g_string_new(json_string(list, "path"));
    if (account)
        g_string_append_printf(message, " of %s", account);
    if (json_string(list, "repair")) {
        g_string_append(message, " must be read again in full, after a gap in the events.");
    } else {
        g_autofree char *from =
            moment_format(json_int(list, "missing_from", 0) * SECOND, zone, TIME_WITH_ZONE);
        g_autofree char *to =
            moment_format(json_int(list, "missing_to", 0) * SECOND, zone, TIME_WITH_ZONE);
        g_string_append_printf(message, " has not been read in full from %s to %s.", from, to);
    }
    if (json_string(list, "error"))
        g_string_append_printf(message, " %s", json_string(list, "error"));
    put_blocker(out, "coverage", json_string(list, "path"), g_string_free(message, false),
                coverage_step(list));
}

/* Each of these lists one kind of blocker, and gives how many there are, listed or not. */

static int64_t put_operations(GString *out, const cJSON *open_items)
{
    for (const cJSON *item = json_get(open_items, "data")->child; item; item = item->next)
        put_operation(out, item);
    return json_int(open_items, "total", 0);
}

static int64_t put_findings(GString *out, const cJSON *findings)
{
    for (const cJSON *item = json_get(findings, "data")->child; item; item = item->next) {
        if (json_is_true(item, "open"))
            put_finding(out, item);
    }
    return json_int(findings, "open", 0);
}

static int64_t put_unread_lists(GString *out, const cJSON *coverage, GTimeZone *zone)
{
    for (const cJSON *item = json_get(coverage, "data")->child; item; item = item->next) {
        if (!json_is_true(item, "complete"))
            put_coverage(out, item, zone);
    }
    return json_int(coverage, "incomplete", 0);
}

static int64_t put_unended_period(GString *out, Period period, GTimeZone *zone)
{
    g_autofree char *end = moment_format(period.to, zone, TIME_WITH_ZONE);
    put_blocker(out, "period", NULL, g_strdup_printf("The period does not end until %s.", end),
                g_strdup("Ask for the report again then."));
    return 1;
}

int64_t verdict_list_blockers(GString *out, const ReportPlan *plan, Millis now,
                              const cJSON *sections)
{
    g_autoptr(GTimeZone) zone = zone_named(plan->timezone);
    bool ended = plan->period.to <= now;
    json_begin_array(out, NULL);
    int64_t count = ended ? 0 : put_unended_period(out, plan->period, zone);
    count += put_operations(out, json_get(sections, "open_items"));
    count += put_findings(out, json_get(sections, "findings"));
    /* No list can cover time that has not passed, and that has been said once. */
    if (ended)
        count += put_unread_lists(out, json_get(sections, "coverage"), zone);
    json_end_array(out);
    return count;
}

void verdict_put_notes(GString *out, const Config *config)
{
    g_autoptr(GPtrArray) read = watched_lists(config);
    g_autoptr(GPtrArray) usual = watched_lists(&(Config){0});
    g_autoptr(GString) unread = g_string_new(NULL);
    EACH (const char, path, usual) {
        if (!g_ptr_array_find(read, path, NULL))
            g_string_append_printf(unread, "%s%s", unread->len ? ", " : "", path);
    }
    g_autofree char *note = g_strdup_printf(
        "CLOSEOUT_IMPORT leaves out %s. What they hold is known only from events, so an object "
        "that made no event is missing here. Balance transactions, which carry fees, make none.",
        unread->str);
    json_begin_array(out, "notes");
    if (unread->len > 0)
        json_put_string(out, NULL, note);
    json_end_array(out);
}
