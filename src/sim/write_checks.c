#include "sim/write_checks.h"

#include "sim/behaviour.h"
#include "sim/objects.h"

enum {
    MAX_METADATA_KEY = 40,
    MAX_METADATA_VALUE = 500
};

static bool takes_param(const Call *call, const char *name)
{
    const Resource *resource = call->resource;
    if (same(name, call->v2 ? "include" : "expand"))
        return true;
    if (call->handler == act_on_object)
        return has_word(call->action->params, name);
    if (call->handler == delete_object)
        return false;
    if (same(name, "metadata"))
        return resource->flags & METADATA;
    if (same(name, "payment_method_types") &&
        has_word("payment_intent setup_intent checkout.session", resource->type))
        return strcmp(call->version, "2026-09-30") < 0;
    return (!resource->params && !call->v2) || resource_has_field(resource, name) ||
           has_word(resource->params, name);
}

static bool check_metadata(Call *call, const cJSON *metadata)
{
    if (!cJSON_IsObject(metadata))
        return !metadata || cJSON_IsNull(metadata) || same(metadata->valuestring, "") ||
               refuse(call, NULL, "metadata", "Invalid object: metadata is keys and values.");
    for (const cJSON *entry = metadata->child; entry; entry = entry->next) {
        if (g_utf8_strlen(entry->string, -1) > MAX_METADATA_KEY)
            return refuse(call, NULL, "metadata", "Metadata keys can have up to %d characters.",
                          MAX_METADATA_KEY);
        if (!cJSON_IsNull(entry) &&
            (!cJSON_IsString(entry) || g_utf8_strlen(entry->valuestring, -1) > MAX_METADATA_VALUE))
            return refuse(call, NULL, "metadata",
                          "Metadata values must be strings of up to %d characters.",
                          MAX_METADATA_VALUE);
    }
    return true;
}

/* An object that is made from another takes next to nothing else. */
static bool check_copy(Call *call)
{
    static const struct {
        const char *type, *source, *allowed;
    } copies[] = {
        {"subscription_schedule", "from_subscription", "from_subscription billing_mode expand"},
        {"quote", "from_quote", "from_quote expires_at expand"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(copies); i++) {
        if (!same(call->resource->type, copies[i].type) ||
            !json_get(call->params, copies[i].source))
            continue;
        const cJSON *param;
        cJSON_ArrayForEach (param, call->params) {
            if (!has_word(copies[i].allowed, param->string))
                return refuse(call, NULL, param->string, "You cannot set `%s` if `%s` is set.",
                              param->string, copies[i].source);
        }
    }
    return true;
}

static bool check_amount(Call *call)
{
    static const char positive[] = "payment_intent charge refund transfer transfer_reversal "
                                   "fee_refund payout topup treasury.outbound_payment";
    return !has_word(positive, call->resource->type) || param_int(call->params, "amount", 1) > 0 ||
           refuse(call, "parameter_invalid_integer", "amount",
                  "This value must be greater than or equal to 1.");
}

bool check_write(Call *call)
{
    const cJSON *param;
    cJSON_ArrayForEach (param, call->params) {
        const char *name = param->string;
        if (!takes_param(call, name))
            return refuse_unknown(call, name);
        if (param_wants_int(name) && !param_is_int(call->params, name))
            return refuse(call, "parameter_invalid_integer", name, "Invalid integer in %s.", name);
    }
    const char *required = call->handler == create_object ? call->resource->required : NULL;
    g_auto(GStrv) names = g_strsplit(required ? required : "", " ", -1);
    for (char **name = names; *name; name++) {
        if (!json_get(call->params, *name))
            return refuse_missing(call, *name);
    }
    return check_copy(call) && check_amount(call) &&
           check_metadata(call, json_get(call->params, "metadata"));
}
