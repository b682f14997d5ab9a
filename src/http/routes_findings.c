#include "base/redact.h"
#include "core/finding.h"
#include "http/lists.h"

static const Field list_fields[] = {
    LIST_FIELDS,
    {"kind", FIELD_TEXT, "Only those of this kind.", CHOICES(finding_kind_names)},
    {"operation", FIELD_TEXT, .help = "Only those about this operation."},
    {"open", FIELD_BOOL, .help = "Only those that are undecided, or only those that are decided."},
    {0}};

static GString *list_findings(ApiCall *call, Db *db, Error *error)
{
    DbValue open = db_bool(field_bool(call->input, "open"));
    open.null = !field_given(call->input, "open");
    const DbRows *rows = db_query(db, SQL_FINDINGS_LIST,
                                  DB_ARGS(list_fetch_limit(call), list_cursor(call),
                                          db_text(json_string(call->input, "kind")),
                                          db_text(json_string(call->input, "operation")), open),
                                  error);
    return list_json(call, rows, put_row_item);
}

static GString *get_finding(ApiCall *call, Db *db, Error *error)
{
    const DbRows *rows = db_query(db, SQL_FINDINGS_GET, DB_ARGS(db_text(call->id)), error);
    return one_json(call, rows, put_row_item, "finding", error);
}

static const Field decision_fields[] = {
    {"reason", FIELD_TEXT, "Say what was done about it.", .required = true}, {0}};

static GString *decide_finding(ApiCall *call, Db *db, Error *error)
{
    g_autofree char *reason = redact_text(json_string(call->input, "reason"));
    const DbRows *decided =
        db_send(db, SQL_FINDINGS_DECIDE,
                DB_ARGS(db_text(call->id), db_text(call->caller.name), db_text(reason)));
    const DbRows *finding = db_query(db, SQL_FINDINGS_GET, DB_ARGS(db_text(call->id)), error);
    if (db_count(finding) > 0 && db_count(decided) == 0) {
        fail_conflict(error, "finding_decided", "%s has already been decided by %s.", call->id,
                      db_get_text(finding, 0, "decided_by"));
        return NULL;
    }
    return one_json(call, finding, put_row_item, "finding", error);
}

const ApiRoute finding_routes[] = {
    {"GET", "/v1/findings", ROLE_READ, "List findings, newest first", list_fields,
     .query = list_findings},
    {"GET", "/v1/findings/*", ROLE_READ, "Get a finding", NULL, .query = get_finding},
    {"POST", "/v1/findings/*/decisions", ROLE_OPERATOR, "Close a finding", decision_fields,
     .query = decide_finding},
    {0}};
