#include "base/json_write.h"
#include "cli/actions.h"
#include "cli/report_summary.h"
#include "close/formats.h"

/* clang-format off */
#define FORMAT_OPTION {"format", "FORMAT", "Print the whole report in this form", CHOICES(format_names)}
/* clang-format on */

/* `report` is its JSON, which gives the verdict whatever the format. */
static Outcome show(Invocation *invocation, const Answer *report, Error *error)
{
    if (!report)
        return OUTCOME_ERROR;
    const char *format = invocation->json ? "json" : option(invocation, "format");
    if (!format) {
        print_report_summary(report->json);
        blank_line();
        say("The whole of it: closeout report show %s --format html",
            json_string(report->json, "id"));
    } else if (same(format, "json")) {
        print_json(bytes_in(report->text));
    } else {
        g_autoptr(GString) query = filters_from(invocation, "format", NULL);
        g_autoptr(GString) document =
            remote_download(invocation->remote, "/v1/reports/*", json_string(report->json, "id"),
                            query->str, error);
        if (!document)
            return OUTCOME_ERROR;
        print_document(bytes_in(document));
    }
    return json_is_true(report->json, "can_close") ? OUTCOME_DONE : OUTCOME_ATTENTION;
}

static const Option make_options[] = {
    {"from", "WHEN", .help = "The first day, as 2027-01-31, or Unix seconds"},
    {"to", "WHEN", .help = "The last day, or the Unix second after the period"},
    {"timezone", "ZONE", .help = "Whose days they are, such as America/New_York"},
    {"no-delivery", .help = "Store it, but send it nowhere"},
    FORMAT_OPTION,
    {0}};

/* The service judges it, since that knows the time zone. */
static void put_bound(GString *body, const Invocation *invocation, const char *name)
{
    const char *text = option(invocation, name);
    int64_t second;
    if (text && g_ascii_string_to_signed(text, 10, 0, INT64_MAX, &second, NULL))
        json_put_int(body, name, second);
    else if (text)
        json_put_string(body, name, text);
}

static Outcome make_report(Invocation *invocation, Error *error)
{
    GString *body = body_from(invocation, "timezone", NULL);
    put_bound(body, invocation, "from");
    put_bound(body, invocation, "to");
    json_put_bool(body, "deliver", !option(invocation, "no-delivery"));
    g_autoptr(Answer) report = remote_post(invocation->remote, "/v1/reports", NULL, body, error);
    return show(invocation, report, error);
}

static const Option show_options[] = {FORMAT_OPTION, {0}};

static Outcome show_report(Invocation *invocation, Error *error)
{
    g_autoptr(Answer) report =
        remote_get(invocation->remote, "/v1/reports/*", invocation->argument, error);
    return show(invocation, report, error);
}

static const Option list_options[] = {
    {"schedule", "NAME", "Only those of this schedule", CHOICES(schedule_names)},
    LIST_OPTIONS,
    {0}};

static Outcome list_reports(Invocation *invocation, Error *error)
{
    static const Column columns[] = {{"Id", "id", CELL_PLAIN},
                                     {"Schedule", "schedule", CELL_PLAIN},
                                     {"From", "from", CELL_TIME},
                                     {"To", "to", CELL_TIME},
                                     {"Can close", "can_close", CELL_PLAIN},
                                     {"Blockers", "blocker_count", CELL_NUMBER},
                                     {0}};
    g_autoptr(GString) filters = filters_from(invocation, "schedule", NULL);
    return show_list(invocation, "/v1/reports", filters->str, columns, error);
}

const Action report_actions[] = {
    {"make", NULL, "Write a report, of yesterday unless a period is given", make_options,
     .run = make_report},
    {"list", NULL, "List reports, newest first", list_options, .run = list_reports},
    {"show", "REPORT", "Show a report", show_options, .run = show_report},
    {0}};
