#include "stripe/form.h"

#include "base/json.h"

enum {
    MAX_PAIRS = 10000,
    MAX_ENCODED_SIZE = 1024 * 1024,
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

static void encode_members(GString *form, GString *name, const cJSON *holder, bool outermost)
{
    size_t stem = name->len;
    int position = 0;
    for (const cJSON *value = holder->child; value && form->len <= MAX_ENCODED_SIZE;
         value = value->next, position++) {
        g_string_truncate(name, stem);
        if (value->string)
            g_string_append_printf(name, outermost ? "%s" : "[%s]", value->string);
        else
            g_string_append_printf(name, "[%d]", position);

        const char *text =
            cJSON_IsBool(value) ? (cJSON_IsTrue(value) ? "true" : "false") : value->valuestring;
        /* Stripe's SDKs leave out an empty list or object. Only "" or null unsets a field. */
        if (cJSON_IsArray(value) || cJSON_IsObject(value))
            encode_members(form, name, value, false);
        else
            form_add(form, name->str, text ? text : "");
    }
}

bool form_encode(GString *form, const cJSON *params, const char *param, Error *error)
{
    g_autoptr(GString) name = g_string_new(NULL);
    encode_members(form, name, params, true);
    return form->len <= MAX_ENCODED_SIZE ||
           fail_param(error, param, "As a form, %s is over the limit of %d bytes.", param,
                      MAX_ENCODED_SIZE);
}

/* cJSON finds and counts members by walking them all. So while a form is read, its nodes are also
 * in `index`, and each object's `valueint` is its number of members. */
typedef struct {
    cJSON *root;
    GTree *index;
} Decoding;

static cJSON *member_of(Decoding *decoding, cJSON *object, const char *name, bool is_last)
{
    g_autofree char *key = *name ? g_strdup(name) : g_strdup_printf("%d", object->valueint);
    g_autofree char *address = g_strdup_printf("%p %s", (void *)object, key);
    cJSON *member = g_tree_lookup(decoding->index, address);
    if (member)
        return member;
    member =
        is_last ? cJSON_AddStringToObject(object, key, "") : cJSON_AddObjectToObject(object, key);
    object->valueint++;
    g_tree_insert(decoding->index, g_steal_pointer(&address), member);
    return member;
}

/* Puts `value` at the place that `name` spells. False if something else is in the way. */
static bool place(Decoding *decoding, const char *name, const char *value)
{
    g_auto(GStrv) parts = g_strsplit(name, "[", JSON_MAX_INPUT_DEPTH);
    cJSON *node = decoding->root;
    for (char **part = parts; *part; part++) {
        if (!cJSON_IsObject(node))
            return false;
        if (part != parts && g_str_has_suffix(*part, "]"))
            (*part)[strlen(*part) - 1] = '\0';
        node = member_of(decoding, node, *part, !part[1]);
    }
    return cJSON_IsString(node) && cJSON_SetValuestring(node, value);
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

static bool decode_pair(Decoding *decoding, const Pair *pair, Error *error)
{
    const char *end = pair->text.data + pair->text.size;
    g_autofree char *name = decode(pair->text.data, pair->name_end);
    g_autofree char *value = decode(pair->name_end + (pair->name_end < end), end);
    if (!name || !value || memchr(pair->text.data, '\0', pair->text.size))
        return fail_param(error, name ? name : "", "A parameter is not percent-encoded UTF-8.");
    if (!place(decoding, name, value))
        return fail_param(error, name, "The parameter \"%.80s\" clashes with another.", name);
    return g_tree_nnodes(decoding->index) <= JSON_MAX_INPUT_VALUES ||
           fail(error, ERROR_INVALID, "The request has more than %d values.",
                JSON_MAX_INPUT_VALUES);
}

static int by_text(const void *a, const void *b, void *context G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

cJSON *form_decode(Bytes form, Error *error)
{
    g_autoptr(cJSON) root = cJSON_CreateObject();
    g_autoptr(GTree) index = g_tree_new_full(by_text, NULL, g_free, NULL);
    Pair pair;
    for (int count = 1; next_pair(&form, &pair); count++) {
        if (count > MAX_PAIRS) {
            fail(error, ERROR_INVALID, "The request has more than %d parameters.", MAX_PAIRS);
            return NULL;
        }
        if (!decode_pair(&(Decoding){root, index}, &pair, error))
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
