#include "stripe/form.h"

#include "base/json.h"

enum {
    MAX_PAIRS = 10000
};

static void separate(GString *form)
{
    if (form->len > 0)
        g_string_append_c(form, '&');
}

void form_add(GString *form, const char *name, const char *value)
{
    separate(form);
    g_string_append_uri_escaped(form, name, NULL, false);
    g_string_append_c(form, '=');
    g_string_append_uri_escaped(form, value, NULL, false);
}

static void encode_value(GString *form, const char *name, const cJSON *value)
{
    /* A form has no way to write an empty object; an empty value unsets a list or a field. */
    if (!value->child && !cJSON_IsObject(value)) {
        const char *text =
            cJSON_IsBool(value) ? (cJSON_IsTrue(value) ? "true" : "false") : value->valuestring;
        form_add(form, name, text ? text : "");
    }
    int position = 0;
    for (const cJSON *child = value->child; child; child = child->next, position++) {
        g_autofree char *inner = child->string ? g_strdup_printf("%s[%s]", name, child->string)
                                               : g_strdup_printf("%s[%d]", name, position);
        encode_value(form, inner, child);
    }
}

void form_encode(GString *form, const cJSON *params)
{
    for (const cJSON *member = params->child; member; member = member->next)
        encode_value(form, member->string, member);
}

/* Puts `value` at the place that `name` spells. False if something else is in the way. */
static bool place(cJSON *root, const char *name, const char *value)
{
    g_auto(GStrv) parts = g_strsplit(name, "[", JSON_MAX_INPUT_DEPTH);
    cJSON *node = root;
    for (char **part = parts; *part; part++) {
        if (part != parts && g_str_has_suffix(*part, "]"))
            (*part)[strlen(*part) - 1] = '\0';
        g_autofree char *key =
            **part ? g_strdup(*part) : g_strdup_printf("%d", cJSON_GetArraySize(node));
        cJSON *child = cJSON_GetObjectItemCaseSensitive(node, key);
        if (!part[1] && cJSON_IsString(child))
            return cJSON_SetValuestring(child, value) != NULL;
        if (!part[1])
            return !child && cJSON_AddStringToObject(node, key, value);
        if (child && !cJSON_IsObject(child))
            return false;
        node = child ? child : cJSON_AddObjectToObject(node, key);
    }
    return false;
}

static char *decode(const char *start, const char *end)
{
    g_autofree char *spaced = g_strdelimit(g_strndup(start, (size_t)(end - start)), "+", ' ');
    char *text = g_uri_unescape_string(spaced, NULL);
    if (text && !g_utf8_validate(text, -1, NULL))
        g_clear_pointer(&text, g_free);
    return text;
}

typedef struct {
    Bytes text;
    const char *name_end;
} Pair;

static bool next_pair(Bytes *rest, Pair *pair)
{
    while (rest->size > 0 && rest->data[0] == '&')
        *rest = (Bytes){rest->data + 1, rest->size - 1};
    if (rest->size == 0)
        return false;
    const char *end = memchr(rest->data, '&', rest->size);
    pair->text = (Bytes){rest->data, end ? (size_t)(end - rest->data) : rest->size};
    const char *equals = memchr(pair->text.data, '=', pair->text.size);
    pair->name_end = equals ? equals : pair->text.data + pair->text.size;
    *rest = (Bytes){rest->data + pair->text.size, rest->size - pair->text.size};
    return true;
}

static bool decode_pair(cJSON *root, const Pair *pair, Error *error)
{
    const char *end = pair->text.data + pair->text.size;
    g_autofree char *name = decode(pair->text.data, pair->name_end);
    g_autofree char *value = decode(pair->name_end + (pair->name_end < end), end);
    if (!name || !value || memchr(pair->text.data, '\0', pair->text.size))
        return fail_param(error, name ? name : "", "A parameter is not percent-encoded UTF-8.");
    if (!place(root, name, value))
        return fail_param(error, name, "The parameter \"%.80s\" clashes with another.", name);
    return true;
}

cJSON *form_decode(Bytes form, Error *error)
{
    g_autoptr(cJSON) root = cJSON_CreateObject();
    Pair pair;
    for (int count = 1; next_pair(&form, &pair); count++) {
        if (count > MAX_PAIRS) {
            fail(error, ERROR_INVALID, "The request has more than %d parameters.", MAX_PAIRS);
            return NULL;
        }
        if (!decode_pair(root, &pair, error))
            return NULL;
    }
    return g_steal_pointer(&root);
}

void form_copy_without(GString *form, Bytes source, const char *name)
{
    for (Pair pair; next_pair(&source, &pair);) {
        g_autofree char *pair_name = decode(pair.text.data, pair.name_end);
        if (same(pair_name, name))
            continue;
        separate(form);
        g_string_append_len(form, pair.text.data, (gssize)pair.text.size);
    }
}
