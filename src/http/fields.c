#include "http/fields.h"

#include <inttypes.h>

enum {
    USUAL_TEXT_LIMIT = 2000
};

char *choices_joined(const char *const *choices, size_t count, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        if (choices[i])
            g_string_append_printf(text, "%s%s", text->len ? separator : "", choices[i]);
    }
    return g_string_free(text, false);
}

static bool read_int(const cJSON *value, int64_t min, int64_t max, int64_t *number)
{
    return value && value->valuestring &&
           g_ascii_string_to_signed(value->valuestring, 10, min, max, number, NULL);
}

static bool check_int(const Field *field, const cJSON *value, bool in_query, Error *error)
{
    int64_t number;
    return ((in_query || cJSON_IsNumber(value)) &&
            read_int(value, field->min, field->max, &number)) ||
           fail_param(error, field->name,
                      "%s must be a whole number from %" PRId64 " to %" PRId64 ".", field->name,
                      field->min, field->max);
}

static bool check_text(const Field *field, const cJSON *value, Error *error)
{
    int64_t limit = field->max ? field->max : USUAL_TEXT_LIMIT;
    if (!cJSON_IsString(value))
        return fail_param(error, field->name, "%s must be a string.", field->name);
    if ((int64_t)strlen(value->valuestring) > limit)
        return fail_param(error, field->name, "%s is longer than %" PRId64 " bytes.", field->name,
                          limit);
    if (field->required && !value->valuestring[strspn(value->valuestring, " \t\r\n")])
        return fail_param(error, field->name, "%s must not be blank.", field->name);
    if (!field->choices || name_index(field->choices, field->choice_count, value->valuestring) >= 0)
        return true;
    g_autofree char *choices = choices_joined(field->choices, field->choice_count, ", ");
    return fail_param(error, field->name, "%s must be one of: %s.", field->name, choices);
}

static bool check_range(const Field *field, const cJSON *value, bool in_query, Error *error)
{
    static const Field bounds[] = {{"gt", FIELD_INT, .max = LATEST_TIME},
                                   {"gte", FIELD_INT, .max = LATEST_TIME},
                                   {"lt", FIELD_INT, .min = 2, .max = LATEST_TIME},
                                   {"lte", FIELD_INT, .min = 1, .max = LATEST_TIME},
                                   {0}};
    Field exact = {field->name, FIELD_INT, .min = 1, .max = LATEST_TIME};
    bool valid = cJSON_IsObject(value) ? fields_check(bounds, value, in_query, error)
                                       : check_int(&exact, value, in_query, error);
    return valid || fail_param(error, field->name,
                               "%s must be a time in Unix seconds, or hold gt, gte, lt or lte. %s",
                               field->name, error->message);
}

static bool check_value(const Field *field, const cJSON *value, bool in_query, Error *error)
{
    const char *text = in_query ? cJSON_GetStringValue(value) : NULL;
    switch (field->type) {
    case FIELD_TEXT:
        return check_text(field, value, error);
    case FIELD_INT:
        return check_int(field, value, in_query, error);
    case FIELD_BOOL:
        return cJSON_IsBool(value) || same(text, "true") || same(text, "false") ||
               fail_param(error, field->name, "%s must be true or false.", field->name);
    case FIELD_OBJECT:
        return cJSON_IsObject(value) ||
               fail_param(error, field->name, "%s must be an object.", field->name);
    case FIELD_RANGE:
        return check_range(field, value, in_query, error);
    case FIELD_ANY:
        break;
    }
    return true;
}

bool fields_check(const Field *fields, const cJSON *input, bool in_query, Error *error)
{
    for (const cJSON *value = input->child; value; value = value->next) {
        const Field *field = fields;
        while (field && field->name && !same(field->name, value->string))
            field++;
        if (!field || !field->name)
            return fail_param(error, value->string, "\"%.80s\" is not a field of this request.",
                              value->string);
        if (!cJSON_IsNull(value) && !check_value(field, value, in_query, error))
            return false;
    }
    for (const Field *field = fields; field && field->name; field++) {
        if (field->required && !field_given(input, field->name))
            return fail_param(error, field->name, "%s is required. %s", field->name, field->help);
    }
    return true;
}

bool field_given(const cJSON *input, const char *name)
{
    const cJSON *value = json_get(input, name);
    return value && !cJSON_IsNull(value);
}

int64_t field_int(const cJSON *input, const char *name, int64_t otherwise)
{
    int64_t number;
    return read_int(json_get(input, name), INT64_MIN, INT64_MAX, &number) ? number : otherwise;
}

bool field_bool(const cJSON *input, const char *name)
{
    return json_is_true(input, name) || same(json_string(input, name), "true");
}

Range field_range(const cJSON *input, const char *name)
{
    const cJSON *bounds = json_get(input, name);
    if (!cJSON_IsObject(bounds))
        return (Range){field_int(input, name, 0), field_int(input, name, 0)};
    int64_t to = MIN(field_int(bounds, "lte", INT64_MAX), field_int(bounds, "lt", INT64_MAX) - 1);
    return (Range){MAX(field_int(bounds, "gte", 0), field_int(bounds, "gt", -1) + 1),
                   to > LATEST_TIME ? 0 : to};
}
