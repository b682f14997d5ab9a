#include "stripe/describe.h"

#include "base/json.h"
#include "stripe/route.h"

enum {
    MAX_METADATA_KEYS = 50
};

static bool can_stamp(const Route *route, const cJSON *params, const char *metadata_key)
{
    if (!metadata_key || route->kind != CALL_CREATE || !route->resource ||
        !(route->resource->flags & TAKES_METADATA))
        return false;
    const cJSON *metadata = json_get(params, "metadata");
    return !metadata || json_get(metadata, metadata_key) ||
           (cJSON_IsObject(metadata) && cJSON_GetArraySize(metadata) < MAX_METADATA_KEYS);
}

static void set_route(Operation *operation, const cJSON *params, const char *metadata_key)
{
    Route route = route_of(operation->method, operation->path);
    g_autofree char *target_id = route.target_id;
    operation->kind = route.kind;
    operation->target_id = operation_keep(operation, target_id);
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
    const char *field = NULL;
    if (operation->kind == CALL_CREATE)
        field = resource->amount_field;
    else if (g_str_has_suffix(operation->path, "/capture"))
        field = json_get(params, "amount") ? "amount" : "amount_to_capture";

    /* A number keeps its spelling where a form's string is. */
    const cJSON *amount = field ? json_get(params, field) : NULL;
    gint64 parsed;
    if (amount && amount->valuestring &&
        g_ascii_string_to_signed(amount->valuestring, 10, -INT64_MAX, INT64_MAX, &parsed, NULL))
        operation->asked_amount = parsed;
    else if (amount) /* as in 1200.0 */
        operation->asked_amount = json_int(params, field, NO_AMOUNT);

    const char *currency = json_string(params, "currency");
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
    const cJSON *confirm = json_get(params, "confirm");
    bool is_intent = same(type, "payment_intent") || same(type, "setup_intent");
    /* A form holds "true" as text, which older SDKs spell "True". */
    operation->confirms =
        operation->kind == CALL_CREATE && is_intent &&
        (cJSON_IsTrue(confirm) ||
         (cJSON_IsString(confirm) && g_ascii_strcasecmp(confirm->valuestring, "true") == 0));
    operation->payable =
        (operation->kind == CALL_CREATE || operation->kind == CALL_COLLECT) &&
        (same(type, "payment_intent") || same(type, "invoice") || same(type, "checkout.session"));
    operation->moves_money = true;
}

char *call_object_path(const Operation *operation, const char *object_id)
{
    Route route = route_of(operation->method, operation->path);
    g_autofree char *parent_id = route.target_id;
    return resource_object_path(route.resource, parent_id, object_id);
}

char *call_target_path(const Operation *operation)
{
    Route route = route_of(operation->method, operation->path);
    g_free(route.target_id);
    if (!route.resource || route.kind == CALL_CREATE)
        return NULL;
    const char *target = path_after(operation->path, route.resource->path) + 1;
    return g_strndup(operation->path, (size_t)(target - operation->path) + strcspn(target, "/"));
}
