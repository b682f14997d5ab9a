#include "sim/form.h"

#include "sim/tree.h"

#include <stdio.h>

enum {
    MAX_DEPTH = 16,
    MAX_FIELDS = 5000
};

static const int64_t LARGEST_INTEGER = INT64_C(999999999999999);

static bool add_field(cJSON *params, const char *name, const char *value)
{
    g_auto(GStrv) keys = g_strsplit(name, "[", MAX_DEPTH + 1);
    guint depth = g_strv_length(keys);
    if (depth == 0 || depth > MAX_DEPTH)
        return false;
    for (guint i = 0; i < depth; i++) {
        char next_index[16];
        char *key = keys[i];
        if (i > 0 && (!*key || strchr(key, ']') != key + strlen(key) - 1))
            return false;
        if (i > 0)
            key[strlen(key) - 1] = '\0';
        if (!*key) {
            (void)snprintf(next_index, sizeof next_index, "%d", cJSON_GetArraySize(params));
            key = next_index;
        }
        if (i + 1 < depth)
            params = tree_child(params, key);
        else
            tree_set_string(params, key, value);
    }
    return true;
}

/* An object keyed 0, 1, 2 is an array, except that metadata may have any keys. */
static void find_arrays(cJSON *params)
{
    for (cJSON *member = params->child; member; member = member->next) {
        if (!cJSON_IsObject(member) || same(member->string, "metadata"))
            continue;
        find_arrays(member);
        if (json_get(member, "0"))
            member->type = cJSON_Array;
    }
}

bool form_parse(cJSON *params, const char *form)
{
    g_auto(GStrv) fields = g_strsplit(form, "&", MAX_FIELDS + 1);
    if (g_strv_length(fields) > MAX_FIELDS)
        return false;
    for (char **field = fields; *field; field++) {
        if (!**field)
            continue;
        const char *equals = strchrnul(g_strdelimit(*field, "+", ' '), '=');
        g_autofree char *name = g_uri_unescape_segment(*field, equals, NULL);
        g_autofree char *value = g_uri_unescape_string(equals + (*equals == '='), NULL);
        if (!name || !value || !add_field(params, name, value))
            return false;
    }
    find_arrays(params);
    return true;
}

static int64_t integer_in(const char *text, int64_t otherwise)
{
    gint64 value;
    return g_ascii_string_to_signed(text, 10, -LARGEST_INTEGER, LARGEST_INTEGER, &value, NULL)
               ? value
               : otherwise;
}

int64_t param_int(const cJSON *params, const char *name, int64_t otherwise)
{
    const char *text = json_string(params, name);
    return text ? integer_in(text, otherwise) : json_int(params, name, otherwise);
}

bool param_is_int(const cJSON *params, const char *name)
{
    return param_int(params, name, INT64_MIN) != INT64_MIN;
}

bool param_is_true(const cJSON *params, const char *name)
{
    const char *text = json_string(params, name);
    return text ? g_ascii_strcasecmp(text, "true") == 0 : json_is_true(params, name);
}

bool param_wants_int(const char *name)
{
    return has_word("amount amount_off amount_to_capture application_fee_amount days_until_due "
                    "due_date expires_at interval_count quantity trial_period_days unit_amount",
                    name);
}

static cJSON *typed(const cJSON *param, const cJSON *before)
{
    const char *text = cJSON_GetStringValue(param);
    if (!text) {
        cJSON *copy = cJSON_Duplicate(param, false);
        for (const cJSON *child = param->child; child; child = child->next) {
            if (cJSON_IsArray(param))
                cJSON_AddItemToArray(copy, typed(child, NULL));
            else if (same(child->string, "metadata"))
                tree_copy(copy, param, "metadata");
            else
                tree_set(copy, child->string, typed(child, NULL));
        }
        return copy;
    }
    int64_t number = integer_in(text, INT64_MIN);
    if (number != INT64_MIN && (cJSON_IsNumber(before) || param_wants_int(param->string)))
        return cJSON_CreateNumber((double)number);
    if (cJSON_IsBool(before) || (!before && has_word("true false", text)))
        return cJSON_CreateBool(g_ascii_strcasecmp(text, "true") == 0);
    if (!same(param->string, "currency"))
        return *text ? cJSON_CreateString(text) : cJSON_CreateNull();
    g_autofree char *currency = g_ascii_strdown(text, -1);
    return cJSON_CreateString(currency);
}

static void merge_metadata(cJSON *object, const cJSON *changes)
{
    if (!cJSON_IsObject(changes))
        tree_set(object, "metadata", cJSON_CreateObject());
    cJSON *metadata = tree_child(object, "metadata");
    for (const cJSON *change = changes->child; change; change = change->next) {
        if (cJSON_IsString(change) && *change->valuestring)
            tree_set_string(metadata, change->string, change->valuestring);
        else
            cJSON_DeleteItemFromObjectCaseSensitive(metadata, change->string);
    }
}

void params_apply(cJSON *object, const cJSON *params)
{
    const cJSON *param;
    cJSON_ArrayForEach (param, params) {
        const cJSON *field = json_get(object, param->string);
        if (!field || has_word("id object created livemode status", param->string) ||
            same(json_string(field, "object"), "list"))
            continue;
        if (same(param->string, "metadata"))
            merge_metadata(object, param);
        else
            tree_set(object, param->string, typed(param, field));
    }
}
