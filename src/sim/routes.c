#include "sim/routes.h"

#include "sim/balance.h"
#include "sim/behaviour.h"
#include "sim/lists.h"
#include "sim/objects.h"

static bool show_account(Call *call)
{
    g_autoptr(cJSON) account = object_new(call, "account");
    tree_set_string(account, "id", call->account->id);
    return reply_tree(call, account);
}

static bool list_endpoints(Call *call)
{
    g_autoptr(cJSON) settings = webhooks_describe(call->sim->webhooks);
    g_autoptr(cJSON) list = cJSON_CreateObject();
    tree_set_string(list, "object", "list");
    tree_set_string(list, "url", call->path);
    tree_set_bool(list, "has_more", false);
    cJSON *data = tree_set(list, "data", cJSON_CreateArray());
    const cJSON *url;
    cJSON_ArrayForEach (url, json_get(settings, "urls")) {
        g_autofree char *id = g_strdup_printf("we_sim%d", cJSON_GetArraySize(data) + 1);
        cJSON *endpoint = cJSON_CreateObject();
        tree_set_string(endpoint, "id", id);
        tree_set_string(endpoint, "object", "webhook_endpoint");
        tree_set_string(endpoint, "api_version", sim_api_version(call->sim));
        tree_set_bool(endpoint, "livemode", false);
        tree_set_string(endpoint, "url", url->valuestring);
        tree_copy(endpoint, settings, "enabled_events status");
        cJSON_AddItemToArray(data, endpoint);
    }
    return reply_tree(call, list);
}

static Handler route_collection(Call *call)
{
    unsigned flags = call->resource->flags;
    if (call_is(call, "GET") && !(flags & UNLISTED))
        return call->v2 ? list_v2 : list_v1;
    call->action = action_named(call->resource, "create");
    return call_is(call, "POST") && !(flags & READ_ONLY) ? create_object : NULL;
}

static Handler route_member(Call *call)
{
    unsigned flags = call->resource->flags;
    if (call_is(call, "GET"))
        return same(call->id, "search") && (flags & SEARCHABLE) ? search : retrieve_object;
    if (call_is(call, "POST")) {
        call->action = action_named(call->resource, "update");
        return flags & METADATA ? update_object : NULL;
    }
    if (!call_is(call, "DELETE") || !(flags & DELETABLE))
        return NULL;
    call->action = action_named(call->resource, "delete");
    return call->action ? act_on_object : delete_object;
}

static Handler route_action(Call *call, const char *name)
{
    call->action =
        has_word("create update delete", name) ? NULL : action_named(call->resource, name);
    return call->action && call_is(call, "POST") ? act_on_object : NULL;
}

/* The handler, if the path is the resource's with `depth` more segments. */
static Handler route_to(Call *call, HttpRequest *request, const Resource *resource, unsigned depth)
{
    static const char *const tails[] = {"", "/*", "/*/*"};
    if (strncmp(call->path, resource->path, strcspn(resource->path, "*")) != 0)
        return NULL;
    g_autofree char *pattern = g_strconcat(resource->path, tails[depth], NULL);
    if (!http_path_matches(request, pattern))
        return NULL;
    unsigned owners = strchr(resource->path, '*') ? 1 : 0;
    g_free(call->parent);
    g_free(call->id);
    call->resource = resource;
    call->action = NULL;
    call->parent = owners ? g_strdup(http_capture(request, 0)) : NULL;
    call->id = depth > 0 ? g_strdup(http_capture(request, owners)) : NULL;
    if (depth == 2)
        return route_action(call, http_capture(request, owners + 1));
    return depth == 1 ? route_member(call) : route_collection(call);
}

static Handler find_handler(Call *call, HttpRequest *request)
{
    if (call_is(call, "GET") && same(call->path, "/v1/account"))
        return show_account;
    if (call_is(call, "GET") && same(call->path, "/v1/balance"))
        return show_balance;
    if (call_is(call, "GET") && same(call->path, "/v1/webhook_endpoints"))
        return list_endpoints;
    if (call_is(call, "POST") && same(call->path, "/v1/invoices/create_preview")) {
        call->resource = resource_named("invoice");
        return preview_invoice;
    }
    Handler handler = NULL;
    for (const Resource *resource = resources; !handler && resource->type; resource++) {
        for (unsigned depth = 0; !handler && depth <= 2; depth++)
            handler = route_to(call, request, resource, depth);
    }
    return handler;
}

bool route(Call *call, HttpRequest *request)
{
    call->handler = find_handler(call, request);
    if (!call->handler) {
        refuse(call, NULL, NULL, "Unrecognized request URL (%s: %s).", call->method, call->path);
        call->status = 404;
        return false;
    }
    /* A connected account's persons and bank accounts are the same with Stripe-Account
     * or without. */
    if (call->account->platform && same(call->parent, call->account->id))
        call->account = call->account->platform;
    const Record *owner = store_find(call->account, call->parent);
    return !call->parent || (owner && !owner->deleted) ||
           refuse_no_such(call, "object", call->parent, NULL);
}
