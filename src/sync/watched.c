#include "sync/watched.h"

bool watched_check_settings(const Config *config, Error *error)
{
    for (char **name = config->imports; name && *name; name++) {
        if (!resource_named(*name))
            return fail_param(
                error, "CLOSEOUT_IMPORT",
                "CLOSEOUT_IMPORT names \"%.80s\", which is not one of Stripe's lists. "
                "Use names such as payment_intents, customers or checkout/sessions.",
                *name);
    }
    return true;
}

bool is_watched_list(const Config *config, const Resource *resource)
{
    if (!resource_lists_alone(resource))
        return false;
    return config->imports
               ? g_strv_contains((const char *const *)config->imports, resource_name(resource))
               : (resource->flags & MONEY) != 0;
}

GPtrArray *watched_lists(const Config *config)
{
    GPtrArray *paths = g_ptr_array_new();
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (is_watched_list(config, resource))
            g_ptr_array_add(paths, (char *)resource->path);
    }
    return paths;
}

GPtrArray *watched_types(void)
{
    GPtrArray *types = g_ptr_array_new();
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (resource->flags & MONEY)
            g_ptr_array_add(types, (char *)resource->type);
    }
    return types;
}
