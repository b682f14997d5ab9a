#include "stripe/update.h"

#include "base/crypto.h"
#include "base/json.h"
#include "base/redact.h"
#include "stripe/params.h"

/* These say how to make the change, and are not kept on the object. */
#define STEERING                                                                             \
    "expand include proration_behavior proration_date prorate payment_behavior off_session " \
    "validate"

typedef struct {
    UpdateComparison result;
    GString *seen;
} Comparing;

static void compare_value(Comparing *comparing, const cJSON *sent, const cJSON *field);

static bool is_container(const cJSON *value)
{
    return cJSON_IsObject(value) || cJSON_IsArray(value);
}

/* An empty list or object is left out of a form, and a blanked value is no longer known. */
static bool says_something(const cJSON *sent)
{
    if (!is_container(sent))
        return !cJSON_IsString(sent) || !strstr(sent->valuestring, REDACTED);
    for (const cJSON *member = sent->child; member; member = member->next) {
        if (says_something(member))
            return true;
    }
    return false;
}

/* Stripe shows an unset field as null, as an empty list, or as an object of nulls. */
static bool is_unset(const cJSON *value)
{
    if (!is_container(value))
        return !value || cJSON_IsNull(value) || same(cJSON_GetStringValue(value), "");
    for (const cJSON *member = value->child; member; member = member->next) {
        if (!is_unset(member))
            return false;
    }
    return true;
}

/* A value as a form would spell it. An expanded object counts as its id. */
static char *text_of(const cJSON *value)
{
    if (is_unset(value))
        return g_strdup("");
    if (cJSON_IsBool(value))
        return g_strdup(cJSON_IsTrue(value) ? "true" : "false");
    if (cJSON_IsNumber(value))
        return g_strdup_printf("%.15g", value->valuedouble);
    return g_strdup(cJSON_IsString(value) ? value->valuestring : json_string(value, "id"));
}

static void count(Comparing *comparing, bool equal, const char *seen)
{
    comparing->result.equal += equal;
    comparing->result.different += !equal;
    g_string_append_printf(comparing->seen, "%zu:%s", strlen(seen), seen);
}

static void compare_plain(Comparing *comparing, const cJSON *sent, const cJSON *field)
{
    g_autofree char *wanted = text_of(sent);
    g_autofree char *seen = text_of(field);
    char *end;
    double number = g_ascii_strtod(wanted, &end);
    bool ignores_case = cJSON_IsBool(field) || word_in(sent->string, "currency country");

    if (!*wanted)
        count(comparing, is_unset(field), seen ? seen : "set");
    else if (!seen || strstr(seen, REDACTED) || (cJSON_IsNumber(field) && *end))
        comparing->result.hidden++;
    else if (cJSON_IsNumber(field))
        count(comparing, number == field->valuedouble, seen);
    else
        count(comparing, ignores_case ? !g_ascii_strcasecmp(wanted, seen) : same(wanted, seen),
              seen);
}

/* A key that metadata lacks is unset, and its values are always text. */
static void compare_metadata(Comparing *comparing, const cJSON *sent, const cJSON *metadata)
{
    for (const cJSON *pair = sent->child; pair; pair = pair->next) {
        if (!says_something(pair))
            continue;
        g_autofree char *wanted = text_of(pair);
        const char *seen = pair->string ? json_string(metadata, pair->string) : NULL;
        count(comparing, same(wanted, seen ? seen : ""), seen ? seen : "");
    }
}

/* An update replaces a list whole. */
static void compare_list(Comparing *comparing, const cJSON *sent, const cJSON *list)
{
    if (cJSON_GetArraySize(sent) != cJSON_GetArraySize(list)) {
        g_autofree char *size = g_strdup_printf("%d", cJSON_GetArraySize(list));
        count(comparing, false, size);
        return;
    }
    for (const cJSON *element = sent->child; element; element = element->next) {
        /* Stored parameters are sorted by name, which puts a form's [10] before its [2]. */
        int position = 0;
        if (element->string)
            position = (int)CLAMP(g_ascii_strtoll(element->string, NULL, 10), 0, G_MAXINT);
        for (const cJSON *earlier = sent->child; !element->string && earlier != element;
             earlier = earlier->next)
            position++;
        compare_value(comparing, element, cJSON_GetArrayItem(list, position));
    }
}

static const cJSON *item_with(const cJSON *items, const char *field, const char *id)
{
    const cJSON *item;
    cJSON_ArrayForEach (item, json_get(items, "data")) {
        g_autofree char *seen = text_of(json_get(item, field));
        if (same(seen, id))
            return item;
    }
    return NULL;
}

/* A subscription's items[n] changes the item that it names, or else adds one with its price. */
static void compare_item(Comparing *comparing, const cJSON *sent, const cJSON *items)
{
    const char *field = json_get(sent, "id") ? "id" : json_get(sent, "plan") ? "plan" : "price";
    const char *id = json_string(sent, field);
    const cJSON *item = item_with(items, field, id);
    if (!id || (!item && json_is_true(items, "has_more")))
        comparing->result.hidden++;
    else if (param_is_true(json_get(sent, "deleted")))
        count(comparing, !item, item ? id : "");
    else if (!item)
        count(comparing, false, "");
    else
        compare_value(comparing, sent, item);
}

static void compare_members(Comparing *comparing, const cJSON *sent, const cJSON *object)
{
    for (const cJSON *member = sent->child; member; member = member->next) {
        const char *name = member->string;
        const cJSON *field = cJSON_IsNull(object) || !name ? object : json_get(object, name);
        /* An id only says which item is meant. */
        if (word_in(name, "id " STEERING))
            continue;
        if (same(name, "metadata") && field && cJSON_IsObject(member)) {
            compare_metadata(comparing, member, field);
        } else if (same(name, "items") && cJSON_IsArray(json_get(field, "data"))) {
            for (const cJSON *item = member->child; item; item = item->next)
                compare_item(comparing, item, field);
        } else {
            compare_value(comparing, member, field);
        }
    }
}

static void compare_value(Comparing *comparing, const cJSON *sent, const cJSON *field)
{
    if (!says_something(sent))
        return;
    bool has_members = is_container(field) || cJSON_IsNull(field);
    if (!field || same(cJSON_GetStringValue(sent), "now") || (is_container(sent) && !has_members))
        comparing->result.hidden++;
    else if (!is_container(sent))
        compare_plain(comparing, sent, field);
    else if (cJSON_IsArray(field))
        compare_list(comparing, sent, field);
    else
        compare_members(comparing, sent, field);
}

bool update_sets_values(const cJSON *params)
{
    for (const cJSON *param = params ? params->child : NULL; param; param = param->next) {
        if (!word_in(param->string, STEERING) && says_something(param))
            return true;
    }
    return false;
}

UpdateComparison update_compare(const cJSON *params, const cJSON *object)
{
    g_autoptr(GString) seen = g_string_new(NULL);
    Comparing comparing = {.seen = seen};
    compare_value(&comparing, params, object);
    /* An invoice can use up a customer's new balance at once, so that the balance looks unchanged.
     * The invoice counter goes into the mark to show that. */
    if (params_have_any(params, "balance account_balance"))
        g_string_append_printf(seen, "%" G_GINT64_FORMAT,
                               json_int(object, "next_invoice_sequence", 0));
    g_autofree char *hash = digest_hex(sha256(bytes_in(seen)));
    g_strlcpy(comparing.result.mark, hash, sizeof comparing.result.mark);
    return comparing.result;
}
