#include "stripe/catalogue.h"

#include "base/json.h"
#include "stripe/params.h"
#include "stripe/path.h"

const Resource *resource_of_type(const char *type)
{
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (same(resource->type, type))
            return resource;
    }
    return NULL;
}

const Resource *resource_beside(const Resource *resource, const char *clue)
{
    g_autofree char *prefix = clue ? g_strndup(clue, strcspn(clue, "_")) : NULL;
    for (const Resource *row = catalogue; row->type; row++) {
        if (same(row->path, resource->path) &&
            (same(row->type, clue) || word_in(prefix, row->prefixes)))
            return row;
    }
    return resource;
}

bool resource_is_only_listed(const char *type)
{
    const Resource *resource = resource_of_type(type);
    return resource && resource->flags & LIST_ONLY;
}

const Resource *resource_listed_at(const char *path, const char *filters)
{
    const Resource *found = NULL;
    for (const Resource *resource = catalogue; resource->type; resource++) {
        const char *rest = path_after(path, resource->path);
        if (!rest || *rest)
            continue;
        g_autofree char *parent = resource_parent_in(resource, path, filters);
        if (!found || parent)
            found = resource;
    }
    return found;
}

const char *resource_name(const Resource *resource)
{
    return resource->path + strlen("/v1/");
}

bool resource_lists_alone(const Resource *resource)
{
    return !resource->parent && !(resource->flags & (UNLISTED | OPT_IN)) &&
           !g_str_has_suffix(resource->type, "event");
}

const Resource *resource_named(const char *name)
{
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (resource_lists_alone(resource) && same(resource_name(resource), name))
            return resource;
    }
    return NULL;
}

const char *resource_pass(const Resource *resource, int index)
{
    const char *filters = resource && index < MAX_LIST_PASSES ? resource->passes[index] : NULL;
    return !filters && index == 0 ? "" : filters;
}

char *resource_list_path(const Resource *resource, const char *parent_id)
{
    g_autofree char *segment = g_uri_escape_string(parent_id ? parent_id : "", NULL, false);
    GString *path = g_string_new(resource->path);
    g_string_replace(path, "*", segment, 1);
    return g_string_free(path, false);
}

char *resource_object_path(const Resource *resource, const char *parent_id, const char *id)
{
    if (!resource || resource->flags & LIST_ONLY || (strchr(resource->path, '*') && !parent_id))
        return NULL;
    /* A card can belong to a customer or to a connected account, and its type does not say
     * which. */
    if (resource->prefixes &&
        same(resource->parent, "account") != g_str_has_prefix(parent_id, "acct_"))
        return NULL;
    g_autofree char *list = resource_list_path(resource, parent_id);
    g_autofree char *segment = g_uri_escape_string(id, NULL, false);
    g_autofree char *path = g_strconcat(list, "/", segment, NULL);
    return path_is_stripes(path) ? g_steal_pointer(&path) : NULL;
}

const cJSON *currency_holder(const cJSON *object)
{
    const cJSON *amount = json_get(object, "amount");
    return cJSON_IsObject(amount) ? amount : object;
}

int64_t resource_amount(const Resource *resource, const cJSON *object)
{
    if (!resource || !resource->amount_field)
        return NO_AMOUNT;
    const cJSON *amount = json_get(object, resource->amount_field);
    return cJSON_IsObject(amount) ? param_amount(amount, "value")
                                  : param_amount(object, resource->amount_field);
}

Status resource_status(const Resource *resource, const cJSON *object, const char *event_type)
{
    Status status = {json_string(object, "status"), RESULT_PROCESSING, RANK_ORDINARY,
                     .final = false};
    if (!resource || !resource->statuses) {
        if (resource || !status.name || same(status.name, "succeeded"))
            status.result = RESULT_SUCCEEDED;
        else if (same(status.name, "failed"))
            status.result = RESULT_FAILED;
        return status;
    }
    for (const Status *known = resource->statuses; known->name; known++) {
        if (same(known->name, status.name))
            status = *known;
    }
    if (resource->refine)
        resource->refine(object, event_type, &status);
    return status;
}

char *resource_parent_in(const Resource *resource, const char *path, const char *filters)
{
    if (!resource->parent_param)
        return path_id_at_star(resource->path, path);
    g_autoptr(GHashTable) named = g_uri_parse_params(filters, -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    return named ? g_strdup(g_hash_table_lookup(named, resource->parent_param)) : NULL;
}
