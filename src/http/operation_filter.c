#include "http/operation_filter.h"

#include "http/lists.h"

const char *const unproven_state_names[] = {"pending", "unknown", "review", "absent"};

bool operation_filter_read(const cJSON *input, OperationFilter *filter, Error *error)
{
    Range created = field_range(input, "created");
    *filter = (OperationFilter){.state = json_string(input, "state"),
                                .result = json_string(input, "result"),
                                .reference = json_string(input, "reference"),
                                .path = json_string(input, "path"),
                                .needs_decision = list_want(input, "needs_decision"),
                                .created_from = created.from * SECOND,
                                .created_before = created.to ? (created.to + 1) * SECOND : 0};
    return !filter->path || *filter->path == '/' ||
           fail_param(error, "path", "path must begin with a slash, as /v1/refunds does.");
}

bool operation_filter_suits_bulk(const OperationFilter *filter)
{
    if (filter->result || filter->reference || filter->ids)
        return false;
    if (!filter->state)
        return filter->needs_decision == WANT_TRUE;
    return name_index(unproven_state_names, G_N_ELEMENTS(unproven_state_names), filter->state) >= 0;
}
