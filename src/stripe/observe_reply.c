#include "base/json.h"
#include "base/json_text.h"
#include "base/redact.h"
#include "stripe/catalogue.h"
#include "stripe/observe.h"
#include "stripe/route.h"

/* An app may report only part of an object. Such a part gives the id and the status, but is not
 * stored as a copy of the object. */
static Sighting *observe_returned(const Origin *origin, const char *expected_type, cJSON *object,
                                  Bytes text)
{
    if (!cJSON_IsObject(object))
        return NULL;
    if (!json_get(object, "object") && expected_type) {
        cJSON_AddStringToObject(object, "object", expected_type);
        text = (Bytes){0};
    }
    return observe_value(origin, object, text, NULL);
}

static const Sighting *observe_declined(const Origin *origin, const Operation *operation,
                                        const cJSON *error, Bytes text)
{
    static const char *const carried[] = {"payment_intent", "setup_intent", "charge"};
    for (size_t i = 0; i < G_N_ELEMENTS(carried); i++) {
        const char *type = carried[i];
        /* A declined subscription leaves an intent behind, but no subscription. */
        if (operation->kind == CALL_CREATE && !same(type, operation->expected_type))
            continue;
        const char *id = observe_id(origin->evidence, error, type);
        Sighting *sighting =
            id ? observe_name(origin, type, id, NULL)
               : observe_returned(origin, type, cJSON_GetObjectItemCaseSensitive(error, type),
                                  json_text_member(text, type));
        if (!sighting)
            continue;
        /* Only a create fails with its decline. A declined action, such as an increment of a hold,
         * can leave the payment as good as it was. */
        if (operation->kind == CALL_CREATE)
            sighting->result = RESULT_FAILED;
        return sighting;
    }
    return NULL;
}

static void observe_success(const Origin *origin, const Operation *operation, cJSON *tree,
                            Bytes text, Reply *reply)
{
    Route route = route_of(operation->method, operation->path);
    g_free(route.target_id);
    /* A refund's target is its payment, but refunds are not a child list of payments, so the
     * payment must not become its parent. */
    Origin inside = *origin;
    if (route.resource && !route.resource->parent)
        inside.parent_id = NULL;
    const Sighting *object = observe_returned(&inside, operation->expected_type, tree, text);

    if (operation->kind != CALL_CREATE) {
        reply->object = object;
        reply->whole_body = cJSON_IsObject(tree) && (object || !json_get(tree, "error"));
    } else if (object && route.nested && route.nested->answers_with_parent &&
               same(object->id, operation->target_id)) {
        /* The reply is the parent, as when a refund under a charge's path answers with the charge.
         * The call ran, and the new object will be found later by its stamp. */
        reply->whole_body = true;
    } else {
        reply->object = object;
        reply->whole_body = object && route.resource &&
                            same(resource_beside(route.resource, object->type)->type, object->type);
    }
}

void observe_reply(const Origin *origin, const Operation *operation, Bytes text, Reply *reply)
{
    Evidence *evidence = origin->evidence;
    Document document = observe_parse(evidence, text);
    g_autoptr(cJSON) tree = document.tree;
    const cJSON *error = json_get(tree, "error");

    if (reply->status / 100 == 2) {
        observe_success(origin, operation, tree, document.text, reply);
        return;
    }
    reply->error_type = observe_id(evidence, error, "type");
    reply->error_code = observe_id(evidence, error, "code");
    reply->error_message = evidence_keep(
        evidence, redact_reply_message(json_string(error, "message"), operation->params));
    reply->has_error = reply->error_type || reply->error_code;
    /* A 400 on a confirm or a cancel carries the intent too, but only to say why nothing ran. */
    bool made_something =
        reply->status == 402 || (reply->status == 400 && operation->kind == CALL_CREATE &&
                                 json_get(error, operation->expected_type));
    if (made_something && reply->has_error)
        reply->object =
            observe_declined(origin, operation, error, json_text_member(document.text, "error"));
}
