#include "base/json_write.h"
#include "close/formats.h"
#include "close/reports.h"
#include "http/lists.h"
#include "http/routes.h"

/* clang-format off */
#define FORMAT_FIELD {"format", FIELD_TEXT, "json if left out.", CHOICES(format_names)}
/* clang-format on */

/* Sets the answer's type and headers, and gives its body. */
static GString *render(ApiCall *call, const char *model, Error *error)
{
    int format =
        name_index(format_names, G_N_ELEMENTS(format_names), json_string(call->input, "format"));
    if (format <= FORMAT_JSON)
        return g_string_new(model);
    g_autoptr(Report) report = report_open(model, error);
    if (!report)
        return NULL;
    g_autofree char *name = report_file_name(report, format);
    g_autofree char *disposition = g_strdup_printf(
        "%s; filename=\"%s\"", format == FORMAT_CSV ? "attachment" : "inline", name);
    http_add_header(call->request, "Content-Disposition", disposition);
    http_add_header(call->request, "Content-Security-Policy", REPORT_PAGE_POLICY);
    call->content_type = format_content_types[format];
    return report_render(report, format);
}

static const Field create_fields[] = {
    {"from", FIELD_ANY, .help = "Unix seconds, or a date: the start of that day."},
    {"to", FIELD_ANY,
     .help = "Unix seconds, not included; or a date, which is included. With only one of from and "
             "to, the period stays within that day; with neither, it is yesterday."},
    {"timezone", FIELD_TEXT, "An IANA name; CLOSEOUT_REPORT_TIMEZONE if left out.", .max = 64},
    {"deliver", FIELD_BOOL, .help = "false keeps it from the folder, the callback and e-mail."},
    FORMAT_FIELD,
    {0}};

/* A date is its whole day, and a second is a period of no length. */
static bool read_bound(const cJSON *input, const char *name, GTimeZone *zone, Period *bound,
                       Error *error)
{
    const char *date = json_string(input, name);
    int64_t second = json_int(input, name, -1);
    if (!field_given(input, name) || (date && period_of_date(date, zone, bound)))
        return true;
    if (!is_unix_second(second))
        return fail_param(error, name,
                          "%s must be a date with its dashes, such as \"2027-01-31\", or Unix "
                          "seconds, such as 1801353600; and no earlier than March 1973.",
                          name);
    *bound = (Period){second * SECOND, second * SECOND};
    return true;
}

static bool read_period(const cJSON *input, GTimeZone *zone, Period *period, Error *error)
{
    Millis today = period_around(SCHEDULE_DAILY, zone, clock_now()).from;
    Period from = {0}, to = {today, today};
    if (!read_bound(input, "from", zone, &from, error) ||
        !read_bound(input, "to", zone, &to, error))
        return false;
    *period = (Period){from.from, to.to};
    if (!field_given(input, "from"))
        period->from = period_around(SCHEDULE_DAILY, zone, period->to - SECOND).from;
    else if (!field_given(input, "to"))
        period->to = period_around(SCHEDULE_DAILY, zone, period->from).to;
    return period->from < period->to || fail_param(error, "to", "to must be later than from.");
}

static void on_written(const char *model, const Error *failure, void *call)
{
    Error error = *failure;
    api_answer(call, model ? render(call, model, &error) : NULL, &error);
}

static bool create_report(ApiCall *call, Error *error)
{
    const ReportParts *parts = call->parts;
    const cJSON *input = call->input;
    ReportPlan plan = {.schedule = SCHEDULE_ON_DEMAND,
                       .timezone = field_given(input, "timezone") ? json_string(input, "timezone")
                                                                  : parts->timezone,
                       .deliver = !field_given(input, "deliver") || field_bool(input, "deliver")};
    g_autoptr(GTimeZone) zone = zone_named(plan.timezone);
    if (!zone)
        return fail_param(error, "timezone",
                          "\"%s\" is not a time zone. Use an IANA name, such as America/New_York.",
                          plan.timezone);
    return read_period(input, zone, &plan.period, error) &&
           reports_request(parts->reports, &plan, on_written, call, error);
}

static const Field get_fields[] = {FORMAT_FIELD, {0}};

static GString *get_report(ApiCall *call, Db *db, Error *error)
{
    const DbRows *found = db_query(db, SQL_REPORTS_GET, DB_ARGS(db_text(call->id)), error);
    g_autoptr(GString) model = one_json(call, found, put_row_item, "report", error);
    return model ? render(call, model->str, error) : NULL;
}

static const Field list_fields[] = {
    LIST_FIELDS,
    {"schedule", FIELD_TEXT, "Only those of this schedule.", CHOICES(schedule_names)},
    {0}};

static void put_summary(GString *out, const DbRows *rows, int row)
{
    g_autoptr(GTimeZone) zone = zone_named(db_get_text(rows, row, "timezone"));
    Period period = {db_get_int(rows, row, "from"), db_get_int(rows, row, "to")};
    g_autofree char *name = zone ? period_name(period, zone) : NULL;
    json_begin_object(out, NULL);
    db_put_columns(out, rows, row);
    json_put_string(out, "period", name);
    json_end_object(out);
}

static GString *list_reports(ApiCall *call, Db *db, Error *error)
{
    const DbRows *rows = db_query(db, SQL_REPORTS_LIST,
                                  DB_ARGS(list_fetch_limit(call), list_cursor(call),
                                          db_text(json_string(call->input, "schedule"))),
                                  error);
    return list_json(call, rows, put_summary);
}

static const ApiRoute report_routes[] = {
    {"POST", "/v1/reports", ROLE_WRITE, "Write a report", create_fields, .start = create_report,
     .status = 201},
    {"GET", "/v1/reports", ROLE_READ, "List reports, newest first", list_fields,
     .query = list_reports},
    {"GET", "/v1/reports/*", ROLE_READ, "Get a report", get_fields, .query = get_report},
    {0}};

void mount_report_routes(Api *api, ReportParts parts)
{
    api_mount(api, report_routes, &parts, sizeof parts);
}
