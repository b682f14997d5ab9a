#include "http/operation_filter.h"

const char *const unproven_state_names[] = {"pending", "unknown", "review", "absent"};

bool operation_filter_read(const cJSON *input, OperationFilter *filter, Error *error)
{
    Range created = field_range(input, "created");
    *filter = (OperationFilter){.state = json_string(input, "state"),
                                .result = json_string(input, "result"),
                                .reference = json_string(input, "reference"),
                                .path = json_string(input, "path"),
                                .created_from = created.from * SECOND,
                                .created_before = created.to ? (created.to + 1) * SECOND : 0};
    if (field_given(input, "needs_decision"))
        filter->needs_decision = field_bool(input, "needs_decision") ? WANT_TRUE : WANT_FALSE;
    return !filter->path || *filter->path == '/' ||
           fail_param(error, "path", "path must begin with a slash, as /v1/refunds does.");
}
