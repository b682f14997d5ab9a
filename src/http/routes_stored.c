/* Stripe's events and objects, as they are stored. */
#include "base/json_write.h"
#include "http/lists.h"
#include "http/routes.h"
#include "store/mirror_read.h"
#include "stripe/observe.h"

static void put_event(GString *out, const void *item)
{
    const MirroredEvent *event = item;
    json_put_string(out, "id", event->id);
    json_put_string(out, "object", "stored_event");
    json_put_string(out, "type", event->type);
    json_put_string(out, "account", event->account);
    json_put_bool(out, "livemode", event->livemode);
    json_put_string(out, "api_version", event->api_version);
    json_put_time(out, "created", event->created);
    json_put_string(out, "stripe_object", event->object_id);
    json_put_string(out, "idempotency_key", event->idempotency_key);
    json_put_string(out, "request_id", event->request_id);
    json_put_bool(out, "delivered", event->delivered);
    json_put_time(out, "received_at", event->received_at);

    /* A signed body that is not JSON is stored all the same, and comes back as a string. */
    g_autoptr(Evidence) scratch = evidence_new();
    g_autoptr(cJSON) tree = observe_parse(scratch, bytes_of(event->body)).tree;
    if (tree)
        json_put_raw(out, "data", bytes_of(event->body));
    else
        json_put_string(out, "data", event->body);
}

static GString *get_event(ApiCall *call, Db *db, Error *error)
{
    return item_json(mirror_get_event(db, call->id, error), put_event);
}

static void put_object(GString *out, const void *item)
{
    const MirroredObject *object = item;
    json_put_string(out, "id", object->id);
    json_put_string(out, "object", "stored_object");
    json_put_string(out, "type", object->type);
    json_put_string(out, "account", object->account);
    json_put_bool(out, "deleted", object->deleted);
    json_put_time(out, "created", object->created);
    json_put_string(out, "status", object->status);
    json_put_string(out, "operation", object->operation_id);
    json_put_string(out, "parent", object->parent_id);
    json_put_string(out, "event", object->event_id);
    json_put_string(out, "api_version", object->api_version);
    json_put_bool(out, "tied", object->tied);
    json_put_raw(out, "data", bytes_of(object->data));
}

static const Field object_fields[] = {
    {"type", FIELD_TEXT,
     .help = "Its type, where ids are not unique, as with a plan and its price."},
    {"account", FIELD_TEXT, .help = "Its connected account, where ids are not unique."},
    {0}};

static GString *get_object(ApiCall *call, Db *db, Error *error)
{
    const char *type = json_string(call->input, "type");
    const char *account = json_string(call->input, "account");
    return item_json(mirror_get_object(db, call->id, type, account, error), put_object);
}

static const ApiRoute stored_routes[] = {
    {"GET", "/v1/events/*", ROLE_READ, "Get a stored event", NULL, .query = get_event},
    {"GET", "/v1/objects/*", ROLE_READ, "Get the newest known copy of an object", object_fields,
     .query = get_object},
    {0}};

void mount_stored_routes(Api *api)
{
    api_mount(api, stored_routes, NULL, 0);
}
