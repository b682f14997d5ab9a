#include "close/first_release.h"

/* clang-format off */
#define NET       {"Net", "net", CELL_FEE}
#define TYPE      {"Type", "type", CELL_NAME}
#define STATE     {"State", "state", CELL_NAME}
#define STATUS    {"Status", "status", CELL_NAME}
#define RESULT    {"Result", "result", CELL_NAME}
#define CREATED   {"Created", "created", CELL_TIME}
#define ACCOUNT   {"Account", "account", CELL_ID}
#define OPERATION {"Operation", "operation", CELL_ID}
#define CLOSED_BY {"Closed by", "resolved_by", CELL_NAME}

static const struct {
    const char *section, *rows; /* their keys in the model */
    Table table;
} layouts[] = {
    {"operations", "money",
     {"Money", "Operations recorded in the period that make something with an amount. Types and "
               "currencies are never added together.",
      "No operation had an amount.", COLUMNS(CURRENCY, TYPE, STATE, RESULT, COUNT, AMOUNT), .shown = SHOWN_IN_SUMMARY}},
    {"operations", "by_state",
     {"All operations by state", .continues = true, .columns = COLUMNS(STATE, RESULT, COUNT)}},

    {"open_items", "at_risk",
     {"Money at risk", "Operations that are unresolved, from this period or carried forward.",
      "No open item has a known amount and currency.", COLUMNS(CURRENCY, TYPE, COUNT, AMOUNT), .shown = SHOWN_IN_SUMMARY}},
    {"open_items", "data",
     {"Open items", .continues = true,
      .columns = COLUMNS(REFERENCE, OPERATION, STATE, CREATED, {"Carried forward", "carried_forward", CELL_FLAG},
                         {"Age", "age", CELL_SECONDS}, AMOUNT, CURRENCY)}},

    {"adjustments", "money",
     {"Adjustments", "Changes to operations of earlier periods. Amounts are the change in what succeeded.",
      "No earlier amount changed.", COLUMNS(CURRENCY, TYPE, COUNT, AMOUNT), .shown = SHOWN_IN_SUMMARY}},
    {"adjustments", "data",
     {"Each adjustment", .continues = true,
      .columns = COLUMNS({"Changed", "at", CELL_TIME}, REFERENCE, OPERATION, TYPE, CREATED,
                         {"Was", "was", CELL_NAME}, {"Now", "now", CELL_NAME}, AMOUNT, CURRENCY)}},

    {"server_errors", "by_ending",
     {"Stripe's 500s", "A replay is Stripe's saved copy of an earlier 500, not a new failure.",
      "No operation met a 500.",
      .columns = COLUMNS(STATE, CLOSED_BY, COUNT, FAILURES, REPLAYS, {"Median time", "median_seconds", CELL_SECONDS},
                         {"Longest time", "longest_seconds", CELL_SECONDS})}},
    {"server_errors", "data",
     {"Each operation that met a 500", .continues = true,
      .columns = COLUMNS({"First 500", "at", CELL_TIME}, REFERENCE, OPERATION, STATE, CLOSED_BY, FAILURES, REPLAYS,
                         {"Took", "seconds", CELL_SECONDS}, AMOUNT, CURRENCY)}},

    {"findings", "data",
     {"Findings", NULL, "There were no findings.",
      .columns = COLUMNS(CREATED, {"Kind", "kind", CELL_NAME}, {"Finding", "message", CELL_TEXT}, OPERATION,
                         {"Open", "open", CELL_FLAG}, {"Decided", "decided_at", CELL_TIME},
                         {"By", "decided_by", CELL_TEXT}, REASON)}},
    {"decisions", "data",
     {"Decisions", NULL, "No operation was decided by a person.",
      .columns = COLUMNS({"Decided", "at", CELL_TIME}, REFERENCE, OPERATION, {"Decision", "decision", CELL_NAME},
                         OBJECT, {"By", "by", CELL_TEXT}, REASON)}},
    {"missed_webhooks", "data",
     {"Missed webhooks", "Events about money that came by no webhook, and were read from Stripe's list.",
      "No webhook was missed.",
      .columns = COLUMNS(CREATED, {"Event", "event", CELL_ID}, {"Type", "type", CELL_TEXT}, OBJECT, ACCOUNT)}},

    {"untracked", "money",
     {"Untracked payments and refunds", "At Stripe, with no operation behind them.",
      "Every payment and refund has an operation.", .columns = COLUMNS(CURRENCY, TYPE, STATUS, COUNT, AMOUNT)}},
    {"untracked", "data",
     {"Each untracked payment and refund", .continues = true,
      .columns = COLUMNS(CREATED, TYPE, {"Stripe object", "id", CELL_ID}, {"Intent", "payment_intent", CELL_ID},
                         ACCOUNT, STATUS, AMOUNT, CURRENCY)}},

    {"fees", "money",
     {"Charges and fees", "Every captured charge of the period, tracked or not, with earlier holds and bank debits "
                          "that have gone through since the report before.",
      "There were no charges.",
      .columns = COLUMNS(CURRENCY, COUNT, AMOUNT, FEE, {"Fee currency", "fee_currency", CELL_CURRENCY})}},
    {"payouts", "data",
     {"Payouts", "Each payout, less the net of the balance transactions that Stripe says it paid out.",
      "There were no payouts.",
      .columns = COLUMNS({"Payout", "id", CELL_ID}, ACCOUNT, CREATED, STATUS, OPERATION, AMOUNT,
                         {"Explained", "explained", CELL_MONEY}, {"Remainder", "remainder", CELL_MONEY}, CURRENCY,
                         {"Tie-out", "label", CELL_TEXT})}},
    {"coverage", "data",
     {"Import coverage", "Whether each of Stripe's lists has been read for the whole period.",
      .columns = COLUMNS({"List", "path", CELL_TEXT}, {"Filters", "filters", CELL_TEXT}, ACCOUNT,
                         {"Complete", "complete", CELL_FLAG}, {"Missing from", "missing_from", CELL_TIME},
                         {"Missing to", "missing_to", CELL_TIME}, {"Last error", "error", CELL_TEXT})}},
};

static const Column blocker_columns[] = {
    {"Kind", "kind", CELL_NAME}, {"What", "message", CELL_TEXT}, {"Next step", "next_step", CELL_TEXT}, {0}};
static const Column payout_type_columns[] = {TYPE, COUNT, AMOUNT, FEE, NET, CURRENCY, {0}};
static const Column payout_line_columns[] = {
    CREATED, TYPE, {"Transaction", "id", CELL_ID}, {"Source", "source", CELL_ID}, REFERENCE, OPERATION,
    AMOUNT, FEE, NET, CURRENCY, {0}};
/* clang-format on */

Table first_release_blockers(const Report *report)
{
    return (Table){.title = "Blockers",
                   .columns = blocker_columns,
                   .rows = json_get(report->tree, "blockers"),
                   .total = json_int(report->tree, "blocker_count", 0)};
}

static void visit_payout(const Report *report, const cJSON *payout, TableVisitor visit,
                         GString *out)
{
    g_autofree char *by_type = g_strdup_printf("%s by type", json_string(payout, "id"));
    g_autofree char *by_line = g_strdup_printf("%s line by line", json_string(payout, "id"));
    Table types = table_filled((Table){by_type, .columns = payout_type_columns, .continues = true},
                               payout, "by_type");
    Table lines = table_filled((Table){by_line, .columns = payout_line_columns, .continues = true},
                               json_get(payout, "lines"), "data");
    visit(report, &types, out);
    visit(report, &lines, out);
}

void first_release_each_table(const Report *report, TableVisitor visit, GString *out)
{
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        const cJSON *section = json_get(report->tree, layouts[i].section);
        Table table = table_filled(layouts[i].table, section, layouts[i].rows);
        visit(report, &table, out);
        if (same(layouts[i].section, "payouts")) {
            for (const cJSON *payout = table.rows->child; payout; payout = payout->next)
                visit_payout(report, payout, visit, out);
        }
    }
}
