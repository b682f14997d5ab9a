#include "sim/control_data.h"

#include "base/json_write.h"
#include "sim/behaviour.h"
#include "sim/booking.h"
#include "sim/ledger.h"
#include "sim/pages.h"

enum {
    MAX_SEEDED = 10000000,
    MAX_CHILDREN = 100000,
    DEFAULT_SIZE = 2500,
    MAX_SIZE = 10000000
};

/* The resource that `type` names; NULL after refusing. */
static const Resource *named_resource(Call *call)
{
    const char *type = json_string(call->params, "type");
    const Resource *resource = resource_named(type);
    if (!resource)
        refuse_no_such(call, "type of object", type, "type");
    return resource;
}

/* Keeps the amounts that follow from `amount` in step with it, unless they were given too. */
static void derive_amounts(cJSON *object, const cJSON *fields)
{
    int64_t amount = json_int(object, "amount", 0);
    bool succeeded = same(json_string(object, "status"), "succeeded");
    g_autoptr(cJSON) derived = cJSON_CreateObject();
    tree_set_int(derived, "amount_received", succeeded ? amount : 0);
    tree_set_int(derived, "amount_captured", succeeded ? amount : 0);
    tree_set_bool(derived, "paid", succeeded);
    tree_set_bool(derived, "captured", succeeded);
    tree_set_int(derived, "net", amount - json_int(object, "fee", 0));
    const cJSON *field;
    cJSON_ArrayForEach (field, derived) {
        if (json_get(object, field->string) && !json_get(fields, field->string))
            tree_copy(object, derived, field->string);
    }
}

static cJSON *object_from(const Call *call, const Resource *resource, const cJSON *fields)
{
    cJSON *object = resource_new_object(resource, object_created(fields, call->now));
    tree_merge(object, fields);
    tree_set_string(object, "object", resource->type);
    if (json_get(object, "amount"))
        derive_amounts(object, fields);
    if (same(resource->type, "balance_transaction"))
        complete_staged_transaction(object, fields);
    return object;
}

/* From 0 to 1: how far through the range lies the object that is `share` through the count. */
static double bunched(double share)
{
    if (share < 0.05)
        return share * 9.9;
    return share < 0.95 ? 0.495 + (share - 0.05) / 90 : 1 - (1 - share) * 9.9;
}

static void announce_each(Call *call, const char *event, const Record *records, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        g_autoptr(cJSON) object = record_load(&records[i]);
        call->now = records[i].created;
        announce(call, event, object);
    }
}

bool data_seed(Call *call)
{
    const cJSON *params = call->params;
    const char *spread = json_string(params, "spread");
    int64_t count = json_int(params, "count", 0);
    int64_t size = json_int(params, "size", DEFAULT_SIZE);
    int64_t to = json_int(params, "to", MAX(call->now - 60, json_int(params, "from", 0)));
    int64_t from = json_int(params, "from", to - 3600);
    const Resource *resource = named_resource(call);
    if (!resource || !check_range(call, "count", count, 1, MAX_SEEDED) ||
        !check_range(call, "size", size, 0, MAX_SIZE) ||
        !check_range(call, "to", to, 0, LATEST_TIME) || !check_range(call, "from", from, 0, to))
        return false;
    if (spread && !has_word("even bunched", spread))
        return refuse(call, NULL, "spread", "spread must be even or bunched.");
    if (json_get(json_get(params, "fields"), "id"))
        return refuse(call, NULL, "fields", "Seeded objects get ids of their own.");

    g_autofree int64_t *times = g_new(int64_t, (gsize)count);
    for (int64_t i = 0; i < count; i++) {
        double share = (double)i / (double)MAX(count - 1, 1);
        share = same(spread, "bunched") ? bunched(share) : share;
        times[i] = from + (int64_t)(share * (double)(to - from) + 0.5);
    }
    g_autoptr(cJSON) model = object_from(call, resource, json_get(params, "fields"));
    const Record *records = store_seed(call->account, model, times, (size_t)count, (size_t)size);
    if (json_string(params, "event"))
        announce_each(call, json_string(params, "event"), records, count);

    g_autofree char *first = record_id(&records[0]);
    g_autofree char *last = record_id(&records[count - 1]);
    GString *out = json_new_object();
    json_put_int(out, "count", count);
    json_put_string(out, "first", first);
    json_put_string(out, "last", last);
    return reply_text(call, json_end_object(out));
}

static bool check_paid_out(Call *call, const cJSON *transactions)
{
    const cJSON *given;
    cJSON_ArrayForEach (given, transactions) {
        g_autoptr(cJSON) known =
            store_load(call->account, "balance_transaction", cJSON_GetStringValue(given));
        const cJSON *id = json_get(given, "id");
        if (!known && (!cJSON_IsObject(given) || (id && !cJSON_IsString(id))))
            return refuse_no_such(call, "balance_transaction", cJSON_GetStringValue(given),
                                  "balance_transactions");
    }
    return true;
}

/* As at Stripe, the payout's own transaction is listed with those that it paid out. */
static void pay_out(Call *call, cJSON *payout, const cJSON *transactions)
{
    tree_set_bool(payout, "automatic", true);
    if (!json_get(json_get(call->params, "fields"), "reconciliation_status"))
        tree_set_string(payout, "reconciliation_status", "completed");
    if (!json_string(payout, "balance_transaction"))
        book_payout(call, payout);
    Record *own = store_find(call->account, json_string(payout, "balance_transaction"));
    if (own)
        list_under_payout(call, own, payout);

    const cJSON *given;
    cJSON_ArrayForEach (given, transactions) {
        Record *record = store_find(call->account, cJSON_GetStringValue(given));
        if (!record) {
            g_autoptr(cJSON) fields = cJSON_CreateObject();
            tree_copy(fields, payout, "currency");
            tree_merge(fields, given);
            g_autoptr(cJSON) made =
                object_from(call, resource_named("balance_transaction"), fields);
            record = commit(call, made, NULL);
        }
        list_under_payout(call, record, payout);
    }
}

/* Gives the object the relatives that the call asks for, and commits it with the chosen event. */
static bool complete(Call *call, cJSON *object)
{
    const cJSON *transactions = json_get(call->params, "balance_transactions");
    int64_t children = json_int(call->params, "children", 0);
    if (!check_range(call, "children", children, 0, MAX_CHILDREN) ||
        !check_paid_out(call, transactions))
        return false;
    if (children > 0 && !add_children(call, object, children))
        return refuse(call, NULL, "children", "Only invoices and subscriptions take children.");
    if (transactions)
        pay_out(call, object, transactions);
    Record *record = commit(call, object, json_string(call->params, "event"));
    if (json_get(call->params, "withheld"))
        record->withheld = json_is_true(call->params, "withheld");
    if (json_string(call->params, "parent"))
        store_adopt(call->account, record, json_string(call->params, "parent"));
    return reply_tree(call, object);
}

bool data_put(Call *call)
{
    const Resource *resource = named_resource(call);
    if (!resource)
        return false;
    g_autoptr(cJSON) object = object_from(call, resource, json_get(call->params, "fields"));
    const char *id = json_string(object, "id");
    const char *parent = json_string(call->params, "parent");
    if (!id || store_find(call->account, id))
        return refuse(call, "resource_already_exists", "fields", "id must be an unused string.");
    if (parent && resource->parent && json_get(object, resource->parent))
        tree_set_string(object, resource->parent, parent);
    return complete(call, object);
}

/* The live object with this id; NULL after refusing. */
static cJSON *load(Call *call, const char *id, const char *param)
{
    cJSON *object = store_load(call->account, NULL, id);
    if (!object)
        refuse_no_such(call, "object", id, param);
    return object;
}

bool data_patch(Call *call)
{
    const cJSON *fields = json_get(call->params, "fields");
    if (json_get(fields, "id") || json_get(fields, "object") || json_get(fields, "created"))
        return refuse(call, NULL, "fields", "An object keeps its id, object and created.");
    g_autoptr(cJSON) object = load(call, call->id, NULL);
    if (!object)
        return false;
    tree_merge(object, fields);
    return complete(call, object);
}

bool data_delete(Call *call)
{
    g_autoptr(cJSON) object = load(call, call->id, NULL);
    if (!object)
        return false;
    commit(call, object, json_string(call->params, "event"))->deleted = true;
    return reply_tree(call, object);
}

bool data_show(Call *call)
{
    g_autoptr(cJSON) object = load(call, call->id, NULL);
    return object && reply_tree(call, object);
}

static bool has_operation(Bytes json, const void *operation)
{
    g_autofree char *stamp = text_value(text_at(json, "metadata." OPERATION_KEY));
    return same(stamp, operation);
}

bool data_list(Call *call)
{
    const Resource *resource = named_resource(call);
    if (!resource)
        return false;
    const char *operation = json_string(call->params, "operation");
    const char *after = json_string(call->params, "starting_after");
    Walk walk = {.records = store_list(call->account, resource, NULL),
                 .from = INT64_MIN,
                 .to = INT64_MAX,
                 .ascending = true,
                 .limit = INT64_MAX,
                 .accept = operation ? has_operation : NULL,
                 .context = operation};
    bool has_more;
    g_autoptr(GPtrArray) all = walk_page(&walk, &has_more);

    walk.limit = param_int(call->params, "limit", 1000);
    walk.cursor = store_find(call->account, after);
    if (after && (!walk.cursor || walk.cursor->resource != resource))
        return refuse_no_such(call, resource->type, after, "starting_after");
    g_autoptr(GPtrArray) page = walk_page(&walk, &has_more);
    GString *out = page_begin(page);
    json_put_bool(out, "has_more", has_more);
    json_put_int(out, "total", all->len);
    return reply_text(call, json_end_object(out));
}

static bool reply_record(Call *call, const Record *record)
{
    return reply_text(call, g_string_new(record->json));
}

bool data_charge_fee(Call *call)
{
    const char *currency = json_string(call->params, "currency");
    const char *description = json_string(call->params, "description");
    int64_t amount = json_int(call->params, "amount", 0);
    if (!check_range(call, "amount", amount, 1, INT32_MAX))
        return false;
    g_autoptr(cJSON) fee = stand_alone_fee_new(call, currency ? currency : "usd", amount,
                                               description ? description : "Billing - Usage Fee");
    return reply_tree(call, fee);
}

bool data_emit(Call *call)
{
    const char *type = json_string(call->params, "type");
    const char *key = json_string(call->params, "idempotency_key");
    const cJSON *given = json_get(call->params, "object");
    if (!type)
        return refuse_missing(call, "type");
    g_autoptr(cJSON) object = cJSON_IsObject(given)
                                  ? cJSON_Duplicate(given, true)
                                  : load(call, cJSON_GetStringValue(given), "object");
    if (!object)
        return false;
    g_free(call->idempotency_key);
    call->idempotency_key = g_strdup(key);
    call->anonymous = !key;
    call->now = json_int(call->params, "created", call->now);
    return reply_record(call, announce(call, type, object));
}

bool data_emit_failure(Call *call)
{
    const char *type = json_string(call->params, "event_type");
    if (!type)
        return refuse_missing(call, "event_type");
    g_autoptr(cJSON) object = load(call, json_string(call->params, "object"), "object");
    return object && reply_record(call, announce_failure(call, type, object));
}
