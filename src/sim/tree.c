#include "sim/tree.h"

#include "base/json_text.h"
#include "base/json_write.h"

cJSON *tree_set(cJSON *object, const char *key, cJSON *value)
{
    if (json_get(object, key))
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    else
        cJSON_AddItemToObject(object, key, value);
    return value;
}

void tree_set_string(cJSON *object, const char *key, const char *value)
{
    tree_set(object, key, value ? cJSON_CreateString(value) : cJSON_CreateNull());
}

void tree_set_int(cJSON *object, const char *key, int64_t value)
{
    tree_set(object, key, cJSON_CreateNumber((double)value));
}

void tree_set_bool(cJSON *object, const char *key, bool value)
{
    tree_set(object, key, cJSON_CreateBool(value));
}

void tree_add_to(cJSON *object, const char *key, int64_t amount)
{
    tree_set_int(object, key, json_int(object, key, 0) + amount);
}

cJSON *tree_child(cJSON *object, const char *key)
{
    cJSON *child = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsObject(child) ? child : tree_set(object, key, cJSON_CreateObject());
}

void tree_copy(cJSON *into, const cJSON *from, const char *keys)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, from) {
        if (has_word(keys, member->string))
            tree_set(into, member->string, cJSON_Duplicate(member, true));
    }
}

void tree_merge(cJSON *into, const cJSON *from)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, from) {
        if (cJSON_IsObject(member))
            tree_merge(tree_child(into, member->string), member);
        else
            tree_set(into, member->string, cJSON_Duplicate(member, true));
    }
}

static void print_value(GString *out, const char *key, const cJSON *value)
{
    bool is_object = cJSON_IsObject(value);
    if (is_object || cJSON_IsArray(value)) {
        (is_object ? json_begin_object : json_begin_array)(out, key);
        for (const cJSON *child = value->child; child; child = child->next)
            print_value(out, is_object ? child->string : NULL, child);
        (is_object ? json_end_object : json_end_array)(out);
    } else if (cJSON_IsNumber(value)) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(digits, sizeof digits, "%.16g", value->valuedouble);
        json_put_raw(out, key, bytes_of(digits));
    } else if (cJSON_IsBool(value)) {
        json_put_bool(out, key, cJSON_IsTrue(value));
    } else {
        json_put_string(out, key, cJSON_GetStringValue(value));
    }
}

GString *tree_print(const cJSON *value)
{
    GString *out = g_string_sized_new(2000);
    print_value(out, NULL, value);
    return out;
}

static void start_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int level = 0; level < depth; level++)
        g_string_append(out, "  ");
}

GString *text_indented(Bytes json)
{
    GString *out = g_string_sized_new(json.size * 2);
    JsonScanner scanner = json_scanner(json);
    JsonTokenKind last = JSON_KEY;
    int depth = 0;
    for (JsonToken token; (token = json_scan(&scanner)).kind != JSON_END; last = token.kind) {
        bool closes = token.kind == JSON_CLOSE;
        depth -= closes;
        if (!closes && last != JSON_KEY && last != JSON_OPEN)
            g_string_append_c(out, ',');
        if (closes ? last != JSON_OPEN : last != JSON_KEY)
            start_line(out, depth);
        size_t quote = token.kind == JSON_KEY || token.kind == JSON_STRING;
        g_string_append_len(out, token.text.data - quote, (gssize)(token.text.size + 2 * quote));
        if (token.kind == JSON_KEY)
            g_string_append(out, ": ");
        depth += token.kind == JSON_OPEN;
    }
    return out;
}

Bytes text_at(Bytes json, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key && json.data; key++)
        json = json_text_member(json, *key);
    return json;
}

char *text_value(Bytes json)
{
    if (!json.data || bytes_equal(json, bytes_of("null")))
        return NULL;
    if (json.data[0] != '"')
        return g_strndup(json.data, json.size);
    g_autoptr(cJSON) string = json_parse(json);
    return g_strdup(cJSON_GetStringValue(string));
}

bool has_word(const char *words, const char *word)
{
    while (word && words && *words) {
        size_t length = strcspn(words, " ");
        if (bytes_equal((Bytes){words, length}, bytes_of(word)))
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}
