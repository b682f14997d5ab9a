#include "base/json_write.h"

#include <inttypes.h>
#include <stdio.h>

static void append_quoted(GString *out, const char *text)
{
    g_autofree char *repaired = NULL;
    if (!g_utf8_validate(text, -1, NULL))
        text = repaired = g_utf8_make_valid(text, -1);

    g_string_append_c(out, '"');
    const char *plain = text;
    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;
        if (c >= ' ' && c != '"' && c != '\\')
            continue;
        g_string_append_len(out, plain, text - plain);
        plain = text + 1;
        if (c == '\n')
            g_string_append(out, "\\n");
        else
            g_string_append_printf(out, c < ' ' ? "\\u%04x" : "\\%c", c);
    }
    g_string_append_len(out, plain, text - plain);
    g_string_append_c(out, '"');
}

static void begin_value(GString *out, const char *key)
{
    if (out->len > 0 && out->str[out->len - 1] != '{' && out->str[out->len - 1] != '[')
        g_string_append_c(out, ',');
    if (key) {
        append_quoted(out, key);
        g_string_append_c(out, ':');
    }
}

GString *json_new_object(void)
{
    return g_string_append_c(g_string_sized_new(255), '{');
}

void json_begin_object(GString *out, const char *key)
{
    json_put_raw(out, key, bytes_of("{"));
}

GString *json_end_object(GString *out)
{
    return g_string_append_c(out, '}');
}

void json_begin_array(GString *out, const char *key)
{
    json_put_raw(out, key, bytes_of("["));
}

GString *json_end_array(GString *out)
{
    return g_string_append_c(out, ']');
}

void json_put_string(GString *out, const char *key, const char *value)
{
    begin_value(out, key);
    if (value)
        append_quoted(out, value);
    else
        g_string_append(out, "null");
}

void json_put_int(GString *out, const char *key, int64_t value)
{
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRId64, value);
    json_put_raw(out, key, bytes_of(digits));
}

void json_put_bool(GString *out, const char *key, bool value)
{
    json_put_raw(out, key, bytes_of(value ? "true" : "false"));
}

void json_put_null(GString *out, const char *key)
{
    json_put_string(out, key, NULL);
}

void json_put_time(GString *out, const char *key, Millis moment)
{
    if (moment)
        json_put_int(out, key, moment / SECOND);
    else
        json_put_null(out, key);
}

void json_put_raw(GString *out, const char *key, Bytes json)
{
    if (!json.data)
        json = bytes_of("null");
    begin_value(out, key);
    g_string_append_len(out, json.data, (gssize)json.size);
}

static int by_key(const void *a, const void *b)
{
    return strcmp((*(const cJSON *const *)a)->string, (*(const cJSON *const *)b)->string);
}

void json_put_canonical(GString *out, const char *key, const cJSON *value)
{
    if (cJSON_IsObject(value)) {
        g_autoptr(GPtrArray) members = g_ptr_array_new();
        for (cJSON *member = value->child; member; member = member->next)
            g_ptr_array_add(members, member);
        g_ptr_array_sort(members, by_key);
        json_begin_object(out, key);
        EACH (const cJSON, member, members)
            json_put_canonical(out, member->string, member);
        json_end_object(out);
    } else if (cJSON_IsArray(value)) {
        json_begin_array(out, key);
        for (const cJSON *element = value->child; element; element = element->next)
            json_put_canonical(out, NULL, element);
        json_end_array(out);
    } else if (cJSON_IsNumber(value)) {
        json_put_raw(out, key, bytes_of(value->valuestring));
    } else if (cJSON_IsBool(value)) {
        json_put_bool(out, key, cJSON_IsTrue(value));
    } else {
        json_put_string(out, key, cJSON_GetStringValue(value));
    }
}
