#include "sim/form.h"

#include "sim/tree.h"

#include <stdio.h>

enum {
    MAX_DEPTH = 16,
    MAX_FIELDS = 5000
};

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
