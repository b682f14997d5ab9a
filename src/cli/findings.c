#include "cli/actions.h"
#include "core/finding.h"
#include "stripe/form.h"

static const Column columns[] = {{"Finding", "id", CELL_PLAIN},
                                 {"Raised", "created", CELL_TIME},
                                 {"Kind", "kind", CELL_PLAIN},
                                 {"Operation", "operation", CELL_PLAIN},
                                 {"Decided by", "decided_by", CELL_PLAIN},
                                 {"Message", "message", CELL_PLAIN},
                                 {0}};

static const Option list_options[] = {
    {"all", .help = "Decided ones too"},
    {"kind", "KIND", "Only those of this kind", CHOICES(finding_kind_names)},
    {"operation", "ID", .help = "Only those about this operation"},
    LIST_OPTIONS,
    {0}};

static Outcome list_findings(Invocation *invocation, Error *error)
{
    g_autoptr(GString) filters = filters_from(invocation, "kind", "operation", NULL);
    if (!option(invocation, "all"))
        form_add(filters, "open", "true");
    return show_list(invocation, "/v1/findings", filters->str, columns, error);
}

static const Option decide_options[] = {
    {"reason", "TEXT", "What was done about it", .required = true}, {0}};

static Outcome decide(Invocation *invocation, Error *error)
{
    return post_and_show(invocation, "/v1/findings/*/decisions",
                         body_from(invocation, "reason", NULL), columns, error);
}

const Action finding_actions[] = {
    {"list", NULL, "List open findings, newest first", list_options, .run = list_findings},
    {"decide", "FINDING", "Close a finding", decide_options, .run = decide},
    {0}};
