/* The sections about what went wrong in the period, and what people did about it. */
#include "base/json_write.h"
#include "close/sections.h"
#include "store/operation_figures.h"
#include "sync/watched.h"

static void put_ending(GString *out, const ErrorEnding *ending)
{
    json_begin_object(out, NULL);
    json_put_string(out, "state", ending->state);
    json_put_string(out, "resolved_by", ending->resolved_by);
    json_put_int(out, "count", ending->count);
    json_put_int(out, "failures", ending->failures);
    json_put_int(out, "replays", ending->replays);
    json_put_amount(out, "median_seconds", ending->median_seconds);
    json_put_amount(out, "longest_seconds", ending->longest_seconds);
    json_end_object(out);
}

static bool list_server_errors(const Draft *draft, GString *out, Error *error)
{
    const GPtrArray *errors = figures_server_errors(draft->db, &draft->scope, error);
    if (!errors)
        return false;
    EACH (const ServerError, item, errors) {
        json_begin_object(out, NULL);
        json_put_string(out, "operation", item->id);
        json_put_string(out, "reference", item->reference);
        json_put_time(out, "at", item->at);
        json_put_int(out, "failures", item->failures);
        json_put_int(out, "replays", item->replays);
        json_put_string(out, "state", item->state);
        json_put_string(out, "resolved_by", item->resolved_by);
        json_put_amount(out, "seconds", item->seconds);
        json_put_amount(out, "amount", item->amount);
        json_put_string(out, "currency", item->currency);
        json_end_object(out);
    }
    return true;
}

bool sections_put_server_errors(Draft *draft, Error *error)
{
    const GPtrArray *endings = figures_error_endings(draft->db, &draft->scope, error);
    g_autoptr(GString) items = g_string_new("[");
    if (!endings || (endings->len > 0 && !list_server_errors(draft, items, error)))
        return false;
    ErrorEnding all = {0};
    EACH (const ErrorEnding, ending, endings) {
        all.count += ending->count;
        all.failures += ending->failures;
        all.replays += ending->replays;
    }
    GString *out = draft->out;
    section_begin(out, "server_errors", all.count);
    json_put_int(out, "failures", all.failures);
    json_put_int(out, "replays", all.replays);
    json_begin_array(out, "by_ending");
    EACH (const ErrorEnding, ending, endings)
        put_ending(out, ending);
    section_end(json_end_array(out), items);
    return true;
}

bool sections_put_findings(Draft *draft, Error *error)
{
    const GPtrArray *findings = figures_findings(draft->db, &draft->scope, error);
    if (!findings)
        return false;
    g_autoptr(GString) items = g_string_new("[");
    int64_t total = 0, open = 0;
    EACH (const ListedFinding, listed, findings) {
        total = listed->total;
        open = listed->total_open;
        json_begin_object(items, NULL);
        finding_put_members(items, &listed->finding);
        json_end_object(items);
    }
    section_begin(draft->out, "findings", total);
    json_put_int(draft->out, "open", open);
    section_end(draft->out, items);
    return true;
}

bool sections_put_decisions(Draft *draft, Error *error)
{
    const GPtrArray *decisions = figures_decisions(draft->db, &draft->scope, error);
    if (!decisions)
        return false;
    g_autoptr(GString) items = g_string_new("[");
    int64_t total = 0;
    EACH (const ListedDecision, decision, decisions) {
        total = decision->total;
        json_begin_object(items, NULL);
        json_put_time(items, "at", decision->at);
        json_put_string(items, "operation", decision->operation_id);
        json_put_string(items, "reference", decision->reference);
        json_put_string(items, "decision", decision->decision);
        json_put_string(items, "stripe_object", decision->object_id);
        json_put_string(items, "by", decision->by);
        json_put_string(items, "reason", decision->reason);
        json_end_object(items);
    }
    section_begin(draft->out, "decisions", total);
    section_end(draft->out, items);
    return true;
}

bool sections_put_missed_webhooks(Draft *draft, Error *error)
{
    g_autoptr(GPtrArray) types = watched_types();
    const GPtrArray *missed = figures_missed_webhooks(draft->db, &draft->scope, types, error);
    if (!missed)
        return false;
    g_autoptr(GString) items = g_string_new("[");
    int64_t total = 0;
    EACH (const MissedWebhook, event, missed) {
        total = event->total;
        json_begin_object(items, NULL);
        json_put_string(items, "event", event->id);
        json_put_string(items, "type", event->type);
        json_put_string(items, "stripe_object", event->object_id);
        json_put_account(items, "account", draft->scope.account);
        json_put_time(items, "created", event->created);
        json_end_object(items);
    }
    section_begin(draft->out, "missed_webhooks", total);
    section_end(draft->out, items);
    return true;
}
