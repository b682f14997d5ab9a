#include "base/json.h"

#include "base/json_text.h"

#include <math.h>

static const double LARGEST_EXACT_INTEGER = 9007199254740991.0;

/* On failure, `*stop` is where the text stopped making sense. */
static cJSON *parse_whole(Bytes text, const char **stop)
{
    *stop = text.data;
    cJSON *value = cJSON_ParseWithLengthOpts(text.data, text.size, stop, false);
    if (!value)
        return NULL;
    const char *end = text.data + text.size;
    while (*stop < end && g_ascii_isspace(**stop))
        (*stop)++;
    if (*stop < end)
        g_clear_pointer(&value, cJSON_Delete);
    return value;
}

cJSON *json_parse(Bytes text)
{
    const char *stop;
    return json_has_more_values(text, JSON_MAX_VALUES) ? NULL : parse_whole(text, &stop);
}

static bool is_json_number(Bytes number)
{
    const char *digits = number.data + (number.data[0] == '-');
    const char *end = number.data + number.size;
    const char *point = memchr(number.data, '.', number.size);
    bool leading_zero = digits[0] == '0' && digits + 1 < end && g_ascii_isdigit(digits[1]);
    bool bare_point = point && (point + 1 == end || !g_ascii_isdigit(point[1]));
    return g_ascii_isdigit(digits[0]) && !leading_zero && !bare_point;
}

/* Gives each number in the tree its exact digits. The tree and the text hold their numbers in the
 * same order, so the two are walked together. */
static bool keep_spelling(cJSON *number, JsonScanner *scanner, Error *error)
{
    JsonToken token;
    do
        token = json_scan(scanner);
    while (token.kind != JSON_NUMBER && token.kind != JSON_END);

    number->valuestring = cJSON_malloc(token.text.size + 1);
    memcpy(number->valuestring, token.text.data, token.text.size);
    number->valuestring[token.text.size] = '\0';
    return is_json_number(token.text) ||
           fail(error, ERROR_INVALID, "%.40s is not a JSON number.", number->valuestring);
}

/* Depth is measured on the text, because cJSON reports a very deep document as a broken one. */
static bool is_too_deep(Bytes text)
{
    JsonScanner scanner = json_scanner(text);
    int depth = 0;
    for (JsonTokenKind kind; (kind = json_scan(&scanner).kind) != JSON_END;) {
        depth += (kind == JSON_OPEN) - (kind == JSON_CLOSE);
        if (depth > JSON_MAX_INPUT_DEPTH)
            return true;
    }
    return false;
}

static bool check_tree(cJSON *value, JsonScanner *scanner, Error *error)
{
    if (cJSON_IsNumber(value))
        return keep_spelling(value, scanner, error);
    if (!value->child)
        return true;

    /* The keys go in a balanced tree, because a caller could choose keys that collide in a hash
     * table. */
    g_autoptr(GTree) keys = g_tree_new((GCompareFunc)strcmp);
    for (cJSON *child = value->child; child; child = child->next) {
        if (child->string && g_tree_lookup(keys, child->string))
            return fail_param(error, child->string, "The key \"%.80s\" appears twice.",
                              child->string);
        if (child->string)
            g_tree_insert(keys, child->string, child);
        if (!check_tree(child, scanner, error))
            return false;
    }
    return true;
}

cJSON *json_parse_input(Bytes text, Error *error)
{
    const char *stop;
    if (text.size == 0) {
        fail(error, ERROR_INVALID, "The body is empty. Send a JSON object.");
        return NULL;
    }
    if (!g_utf8_validate_len(text.data, text.size, &stop)) {
        fail(error, ERROR_INVALID, "The body is not UTF-8 at byte %td. Send it as UTF-8.",
             stop - text.data);
        return NULL;
    }
    if ((stop = json_find_bad_escape(text))) {
        fail(error, ERROR_INVALID, "The \\u escape at byte %td is a NUL or is not a character.",
             stop - text.data);
        return NULL;
    }
    if (is_too_deep(text)) {
        fail(error, ERROR_INVALID, "The JSON is nested more than %d levels deep.",
             JSON_MAX_INPUT_DEPTH);
        return NULL;
    }
    g_autoptr(cJSON) value = parse_whole(text, &stop);
    JsonScanner scanner = json_scanner(text);
    if (!value)
        fail(error, ERROR_INVALID, "The body is not JSON: it goes wrong at byte %td.",
             stop - text.data);
    else if (!cJSON_IsObject(value))
        fail(error, ERROR_INVALID, "The body must be a JSON object.");
    else if (check_tree(value, &scanner, error))
        return g_steal_pointer(&value);
    return NULL;
}

const cJSON *json_get(const cJSON *object, const char *key)
{
    const cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
    while (member && !same(member->string, key))
        member = member->next;
    return member;
}

const char *json_string(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(json_get(object, key));
}

const char *json_id(const cJSON *object, const char *key)
{
    const cJSON *value = json_get(object, key);
    return cJSON_IsString(value) ? value->valuestring : json_string(value, "id");
}

bool json_is_true(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_get(object, key));
}

int64_t json_int(const cJSON *object, const char *key, int64_t otherwise)
{
    double number = cJSON_GetNumberValue(json_get(object, key));
    return fabs(number) <= LARGEST_EXACT_INTEGER && number == floor(number) ? (int64_t)number
                                                                            : otherwise;
}
