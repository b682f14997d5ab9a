#include "http/input.h"

#include "base/json.h"
#include "base/json_text.h"
#include "stripe/form.h"

enum {
    NODE_SIZE = 128 /* with its key, and what malloc adds */
};

static size_t count_nodes(const cJSON *tree)
{
    size_t count = 1;
    for (const cJSON *child = tree->child; child; child = child->next)
        count += count_nodes(child);
    return count;
}

static cJSON *hold(HttpRequest *request, cJSON *tree, Error *error)
{
    if (tree && !http_reserve(request, count_nodes(tree) * NODE_SIZE, error))
        g_clear_pointer(&tree, cJSON_Delete);
    return tree;
}

cJSON *input_from_json(HttpRequest *request, Bytes text, Error *error)
{
    if (!json_has_more_values(text, JSON_MAX_INPUT_VALUES))
        return hold(request, json_parse_input(text, error), error);
    fail(error, ERROR_INVALID, "The body has more than %d values.", JSON_MAX_INPUT_VALUES);
    return NULL;
}

cJSON *input_from_form(HttpRequest *request, Bytes form, Error *error)
{
    return hold(request, form_decode(form, error), error);
}
