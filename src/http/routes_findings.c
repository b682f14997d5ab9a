#include "base/redact.h"
#include "core/finding.h"
#include "http/lists.h"
#include "http/routes.h"
#include "store/finding_list.h"

static void put_finding(GString *out, const void *finding)
{
    finding_put_members(out, finding);
}

static const Field list_fields[] = {
    LIST_FIELDS,
    {"kind", FIELD_TEXT, "Only those of this kind.", CHOICES(finding_kind_names)},
    {"operation", FIELD_TEXT, .help = "Only those about this operation."},
    {"open", FIELD_BOOL, .help = "Only those that are undecided, or only those that are decided."},
    {0}};

static GString *list_findings(ApiCall *call, Db *db, Error *error)
{
    FindingFilter filter = {.kind = json_string(call->input, "kind"),
                            .operation_id = json_string(call->input, "operation"),
                            .open = list_want(call->input, "open")};
    return page_json(call, finding_list(db, &filter, list_page(call), error), put_finding);
}

static GString *get_finding(ApiCall *call, Db *db, Error *error)
{
    return item_json(finding_get(db, call->id, error), put_finding);
}

static const Field decision_fields[] = {
    {"reason", FIELD_TEXT, "Say what was done about it.", .required = true}, {0}};

static GString *decide_finding(ApiCall *call, Db *db, Error *error)
{
    g_autofree char *reason = redact_text(json_string(call->input, "reason"));
    FindingClosure closure = {call->id, call->caller.name, reason};
    return close_finding(call->parts, db, &closure, error)
               ? item_json(finding_get(db, call->id, error), put_finding)
               : NULL;
}

static const ApiRoute finding_routes[] = {
    {"GET", "/v1/findings", ROLE_READ, "List findings, newest first", list_fields,
     .query = list_findings},
    {"GET", "/v1/findings/*", ROLE_READ, "Get a finding", NULL, .query = get_finding},
    {"POST", "/v1/findings/*/decisions", ROLE_OPERATOR, "Close a finding", decision_fields,
     .query = decide_finding},
    {0}};

void mount_finding_routes(Api *api, Decider decider)
{
    api_mount(api, finding_routes, &decider, sizeof decider);
}
