/* The half of calls.h that looks at replies. */
#include "base/json.h"
#include "support/calls.h"

static const cJSON *step(const cJSON *value, const char *name)
{
    if (same(name, "#") && (cJSON_IsArray(value) || cJSON_IsObject(value)))
        return keep(cJSON_CreateNumber(cJSON_GetArraySize(value)), (GDestroyNotify)cJSON_Delete);
    gint64 index;
    if (cJSON_IsArray(value) && g_ascii_string_to_signed(name, 10, INT_MIN, INT_MAX, &index, NULL))
        return cJSON_GetArrayItem(value, (int)index + (index < 0 ? cJSON_GetArraySize(value) : 0));
    return json_get(value, name);
}

const cJSON *find(const cJSON *root, const char *path)
{
    g_auto(GStrv) names = g_strsplit(path, ".", -1);
    for (char **name = names; *name; name++)
        root = step(root, *name);
    return root;
}

static const char *printed(const cJSON *value)
{
    return value ? keep(cJSON_PrintUnformatted(value), cJSON_free) : "missing";
}

const char *at(const Reply *reply, const char *path)
{
    const cJSON *value = find(reply->json, path);
    cr_assert(value, "No %s in: %u %.4000s", path, reply->status, reply->body);
    return cJSON_IsString(value) ? cJSON_GetStringValue(value) : printed(value);
}

int64_t number_at(const Reply *reply, const char *path)
{
    const cJSON *value = find(reply->json, path);
    cr_assert(cJSON_IsNumber(value), "No number at %s in: %u %.4000s", path, reply->status,
              reply->body);
    return (int64_t)cJSON_GetNumberValue(value);
}

/* The object itself must be there, or a misspelt path would fit. */
static bool lacks(const cJSON *root, const char *path)
{
    const char *dot = strrchr(path, '.');
    const cJSON *parent = dot ? find(root, text("%.*s", (int)(dot - path), path)) : root;
    return cJSON_IsObject(parent) && !find(root, path);
}

static const char *difference(const char *path, const cJSON *actual, const cJSON *wanted)
{
    bool same_shape =
        (cJSON_IsObject(wanted) && (cJSON_IsObject(actual) || cJSON_IsArray(actual))) ||
        (cJSON_IsArray(wanted) && cJSON_IsArray(actual) &&
         cJSON_GetArraySize(wanted) == cJSON_GetArraySize(actual));
    if (!same_shape) {
        bool fits = actual && cJSON_Compare(actual, wanted, true);
        return fits ? NULL : text("%s is %.500s, not %s", path, printed(actual), printed(wanted));
    }
    int index = 0;
    for (const cJSON *part = wanted->child; part; part = part->next) {
        const char *name = part->string ? part->string : text("%d", index++);
        if (same(cJSON_GetStringValue(part), "(missing)") && lacks(actual, name))
            continue;
        const char *found = difference(text("%s.%s", path, name), find(actual, name), part);
        if (found)
            return found;
    }
    return NULL;
}

const char *misfit(const Reply *reply, unsigned status, const char *pattern)
{
    const cJSON *wanted = parsed(pattern)->json;
    cr_assert(cJSON_IsObject(wanted), "The pattern is not a JSON object: %s", pattern);
    const char *found = NULL;
    if (reply->status != status)
        found = text("The status is %u, not %u", reply->status, status);
    else if (wanted->child)
        found = difference("body", reply->json, wanted);
    return found ? text("%s. The reply: %.4000s", found, reply->body) : NULL;
}

const Reply *await_fit(const Endpoint *endpoint, const char *path, const char *pattern,
                       const char *file, int line)
{
    Millis give_up = clock_steady() + PATIENCE;
    for (Millis pause = 10;; pause = MIN(2 * pause, 200)) {
        const Reply *reply = get(endpoint, "%s", path);
        const char *wrong = misfit(reply, 200, pattern);
        if (!wrong)
            return reply;
        cr_assert(clock_steady() < give_up, "%s:%d: gave up on %s. %s", file, line, path, wrong);
        clock_sleep(pause);
    }
}

const Reply *succeeded(const Reply *reply, const char *file, int line)
{
    cr_assert(reply->status / 100 == 2, "%s:%d: the status is %u. The reply: %.4000s", file, line,
              reply->status, reply->body);
    return reply;
}
