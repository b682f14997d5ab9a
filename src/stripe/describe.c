#include "stripe/describe.h"

#include "base/json.h"
#include "stripe/classes.h"
#include "stripe/params.h"
#include "stripe/route.h"
#include "stripe/target.h"

enum {
    MAX_METADATA_KEYS = 50
};

static bool can_stamp(const Route *route, const cJSON *params, const char *metadata_key)
{
    if (!metadata_key || route->kind != CALL_CREATE || !route->resource ||
        !(route->resource->flags & TAKES_METADATA) ||
        params_have_any(params, route->resource->no_metadata_with))
        return false;
    const cJSON *metadata = json_get(params, "metadata");
    return !metadata || json_get(metadata, metadata_key) ||
           (cJSON_IsObject(metadata) && cJSON_GetArraySize(metadata) < MAX_METADATA_KEYS);
}

/* The type of the payment that a refund's parameters name. */
static const char *refunded_type(const cJSON *params)
{
    return json_string(params, "charge") ? "charge" : "payment_intent";
}

static const char *refunded_payment(const Route *route, const cJSON *params)
{
    if (route->kind != CALL_CREATE || route->resource != resource_of_type("refund"))
        return NULL;
    const char *id = json_string(params, refunded_type(params));
    return id && *id && strlen(id) <= MAX_ID_SIZE ? id : NULL;
}

/* A customer's cards and bank accounts share one path. This gives what tells them apart: the id,
 * the token, or the type in the parameters. */
static const char *type_clue(const Route *route, const cJSON *params)
{
    if (route->kind != CALL_CREATE)
        return route->target_id;
    static const char *const names[] = {"source", "external_account", "card", "bank_account"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const cJSON *given = json_get(params, names[i]);
        if (given)
            return cJSON_IsString(given) ? given->valuestring : json_string(given, "object");
    }
    return NULL;
}

static void set_route(Operation *operation, const cJSON *params, const char *metadata_key)
{
    Route route = route_of(operation->method, operation->path);
    g_autofree char *target_id = route.target_id;
    if (route.resource)
        route.resource = resource_beside(route.resource, type_clue(&route, params));
    operation->kind = route.kind;
    operation->target_id =
        operation_keep(operation, target_id ? target_id : refunded_payment(&route, params));
    operation->expected_type = route.resource ? route.resource->type : NULL;
    if (can_stamp(&route, params, metadata_key))
        operation->metadata_key = operation_keep(operation, metadata_key);

    bool v2 = operation_is_v2(operation);
    bool in_list = operation->metadata_key && route.resource && !(route.resource->flags & UNLISTED);
    g_autofree char *list = in_list ? resource_list_path(route.resource, target_id)
                                    : g_strdup(v2 ? "/v2/core/events" : "/v1/events");
    operation->list = operation_keep(operation, list);
    operation->listable = in_list && !v2;
}

static void set_money(Operation *operation, const cJSON *params)
{
    const Resource *resource = resource_of_type(operation->expected_type);
    bool captures = g_str_has_suffix(operation->path, "/capture");
    if (operation->kind == CALL_CREATE)
        operation->asked_amount = resource_amount(resource, params);
    else if (captures || g_str_has_suffix(operation->path, "/increment_authorization"))
        operation->asked_amount =
            param_amount(params, json_get(params, "amount") ? "amount" : "amount_to_capture");

    const char *currency = json_string(currency_holder(params), "currency");
    if (currency && strlen(currency) == 3) {
        g_autofree char *lower = g_ascii_strdown(currency, -1);
        operation->asked_currency = operation_keep(operation, lower);
    }
}

void call_describe(Operation *operation, const cJSON *params, const char *metadata_key)
{
    set_route(operation, params, metadata_key);
    set_money(operation, params);

    const char *type = operation->expected_type;
    bool is_intent = same(type, "payment_intent") || same(type, "setup_intent");
    operation->confirms =
        operation->kind == CALL_CREATE && is_intent && param_is_true(json_get(params, "confirm"));
    operation->payable =
        (operation->kind == CALL_CREATE || operation->kind == CALL_COLLECT) &&
        (same(type, "payment_intent") || same(type, "invoice") || same(type, "checkout.session"));
    operation->moves_money = class_moves_money(operation->method, operation->path, params);
    operation->repeat = target_repeat(operation, params);
}

bool call_leaves_nothing(const char *method, const char *path)
{
    const ClassRow *row = class_row_of(method, path);
    return row && row->call_class == CLASS_NO_TRACE;
}

char *call_object_path(const Operation *operation, const char *object_id)
{
    Route route = route_of(operation->method, operation->path);
    g_autofree char *parent_id = route.target_id;
    return resource_object_path(route.resource, parent_id, object_id);
}

/* The path without its last segment, or without `action`. */
static char *path_above(const char *path, const char *action)
{
    return g_strndup(path, (size_t)((action ? action - 1 : strrchr(path, '/')) - path));
}

char *call_target_path(const Operation *operation)
{
    Route route = route_of(operation->method, operation->path);
    g_autofree char *named_in_path = route.target_id;
    if (!route.resource || !operation->target_id)
        return NULL;
    if (route.kind != CALL_CREATE && route.nested)
        return resource_object_path(route.resource, NULL, named_in_path);
    if (route.kind != CALL_CREATE)
        return route.action ? path_above(operation->path, route.action) : g_strdup(operation->path);
    if (!word_in(route.resource->type, "refund transfer_reversal fee_refund payout"))
        return NULL;
    if (named_in_path)
        return path_above(operation->path, NULL);
    g_autoptr(cJSON) params = json_parse(bytes_of(operation->params));
    return resource_object_path(resource_of_type(refunded_type(params)), NULL,
                                operation->target_id);
}
