#include "cli/report_summary.h"

#include "cli/print.h"

#include <inttypes.h>

static void show_section(const char *title, const Column *columns, const cJSON *rows)
{
    if (cJSON_GetArraySize(rows) == 0)
        return;
    blank_line();
    say("%s", title);
    print_table(columns, rows);
}

static void show_at_risk(const Column *columns, const cJSON *open_items)
{
    const cJSON *sums = json_get(open_items, "at_risk");
    if (cJSON_GetArraySize(sums) == 0 && json_int(open_items, "unpriced", 0) == 0)
        return;
    blank_line();
    say("At risk");
    print_table(columns, sums);
    print_unpriced(open_items);
}

static void show_verdict(const cJSON *report)
{
    g_autofree char *from = cell_text(report, "from", CELL_TIME);
    g_autofree char *to = cell_text(report, "to", CELL_TIME);
    say("%s: %s to %s (%s)", json_is_true(report, "can_close") ? "Can close" : "Cannot close", from,
        to, json_string(report, "id"));
    const cJSON *blockers = json_get(report, "blockers"), *item;
    cJSON_ArrayForEach (item, blockers) {
        say("  - %s", json_string(item, "message"));
        say("    %s", json_string(item, "next_step"));
    }
    int64_t unlisted = json_int(report, "blocker_count", 0) - cJSON_GetArraySize(blockers);
    if (unlisted > 0)
        say("  and %" PRId64 " more.", unlisted);
    cJSON_ArrayForEach (item, json_get(report, "notes"))
        say("Note: %s", item->valuestring);
}

void print_report_summary(const cJSON *report)
{
    static const Column money[] = {
        {"Type", "type", CELL_PLAIN},     {"State", "state", CELL_PLAIN},
        {"Result", "result", CELL_PLAIN}, {"Count", "count", CELL_NUMBER},
        {"Amount", "amount", CELL_MONEY}, {0}};
    static const Column sums[] = {{"Type", "type", CELL_PLAIN},
                                  {"Count", "count", CELL_NUMBER},
                                  {"Amount", "amount", CELL_MONEY},
                                  {0}};
    static const Column totals[] = {{"Operations", "operations.total", CELL_NUMBER},
                                    {"Open items", "open_items.total", CELL_NUMBER},
                                    {"Met a 500", "server_errors.total", CELL_NUMBER},
                                    {"Findings", "findings.total", CELL_NUMBER},
                                    {"Decisions", "decisions.total", CELL_NUMBER},
                                    {"Adjustments", "adjustments.total", CELL_NUMBER},
                                    {"Missed webhooks", "missed_webhooks.total", CELL_NUMBER},
                                    {"With no operation", "untracked.total", CELL_NUMBER},
                                    {"Payouts", "payouts.total", CELL_NUMBER},
                                    {0}};
    show_verdict(report);
    show_section("Money", money, json_get(json_get(report, "operations"), "money"));
    show_at_risk(sums, json_get(report, "open_items"));
    show_section("Adjustments", sums, json_get(json_get(report, "adjustments"), "money"));
    blank_line();
    print_record(totals, report);
}
