#include "sim/shapes.h"

#include "base/asset.h"
#include "base/crypto.h"
#include "sim/tree.h"

#include <pthread.h>

extern const Asset sim_data[];

static cJSON *shapes;

static void load_shapes(void)
{
    shapes = json_parse(asset_find(sim_data, "shapes.json")->content);
}

static const cJSON *shape_of(const Resource *resource)
{
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load_shapes);
    return json_get(shapes, resource->type);
}

bool resource_has_field(const Resource *resource, const char *name)
{
    return json_get(shape_of(resource), name) != NULL;
}

static void set_created(cJSON *object, const Resource *resource, int64_t created)
{
    if (resource->flags & V2) {
        g_autofree char *text = format_rfc3339(created);
        tree_set_string(object, "created", text);
    } else if (json_get(object, "created")) {
        tree_set_int(object, "created", created);
    } else if (json_get(object, "date")) {
        tree_set_int(object, "date", created);
    }
}

cJSON *resource_new_object(const Resource *resource, int64_t created)
{
    g_autofree char *id = random_token(resource->prefix, 24);
    cJSON *object = cJSON_CreateObject();
    tree_set_string(object, "id", id);
    tree_set_string(object, "object", resource->type);
    for (const cJSON *field = shape_of(resource)->child; field; field = field->next)
        cJSON_AddItemToObject(object, field->string, cJSON_Duplicate(field, true));
    set_created(object, resource, created);
    if (cJSON_IsString(json_get(object, "client_secret"))) {
        g_autofree char *start = g_strconcat(id, "_secret_", NULL);
        g_autofree char *secret = random_token(start, 25);
        tree_set_string(object, "client_secret", secret);
    }
    return object;
}

char *format_rfc3339(int64_t second)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(second);
    return moment ? g_date_time_format(moment, "%FT%T.000Z") : NULL;
}

int64_t parse_rfc3339(const char *text, int64_t otherwise)
{
    g_autoptr(GDateTime) moment = text ? g_date_time_new_from_iso8601(text, NULL) : NULL;
    return moment ? g_date_time_to_unix(moment) : otherwise;
}

int64_t object_created(const cJSON *object, int64_t otherwise)
{
    return parse_rfc3339(json_string(object, "created"),
                         json_int(object, "created", json_int(object, "date", otherwise)));
}

bool before_basil(const char *version)
{
    return strcmp(version, "2025-03-31") < 0;
}

bool version_reshapes(const char *version, const char *type)
{
    return (same(type, "invoice") && before_basil(version)) ||
           (same(type, "line_item") && strcmp(version, "2019-12-03") < 0);
}

/* A subscription's line had its item's id on every invoice, and only `unique_id` was its own. */
static void give_old_id(cJSON *line)
{
    const cJSON *details = json_get(json_get(line, "parent"), "subscription_item_details");
    const char *item = json_string(details, "subscription_item");
    tree_set_string(line, "unique_id", json_string(line, "id"));
    if (item && g_str_has_prefix(item, "si_")) {
        g_autofree char *id = g_strconcat("sli_", item + strlen("si_"), NULL);
        tree_set_string(line, "id", id);
    }
}

void version_reshape(const char *version, cJSON *object)
{
    if (!version_reshapes(version, json_string(object, "object")) || !json_get(object, "parent"))
        return;
    if (same(json_string(object, "object"), "line_item")) {
        give_old_id(object);
        return;
    }
    cJSON *line;
    cJSON_ArrayForEach (line, json_get(json_get(object, "lines"), "data"))
        version_reshape(version, line);
    g_autoptr(cJSON) parent = cJSON_DetachItemFromObjectCaseSensitive(object, "parent");
    const cJSON *details = json_get(parent, "subscription_details");
    tree_set_string(object, "subscription", json_string(details, "subscription"));
    tree_copy(tree_child(object, "subscription_details"), details, "metadata");
    tree_set_bool(object, "paid", same(json_string(object, "status"), "paid"));
    static const char *const since_removed[] = {"charge", "discount", "payment_intent", "quote",
                                                "tax"};
    for (size_t i = 0; i < G_N_ELEMENTS(since_removed); i++) {
        if (!json_get(object, since_removed[i]))
            tree_set_string(object, since_removed[i], NULL);
    }
}
