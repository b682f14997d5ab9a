#include "sim/seed.h"

#include "base/crypto.h"
#include "sim/tree.h"

#include <inttypes.h>
#include <stdio.h>

/* Printed JSON holds no control characters, so they can mark the places to fill in. */
#define MARK_SERIAL "\1"
#define MARK_CREATED "\2"
#define MARK_NUMBER "\3"
#define ID_INFIX "seed"

static void pad(GString *json, size_t size)
{
    if (json->len >= size)
        return;
    g_autofree char *padding = random_token(",\"sim_padding\":\"", size - json->len);
    g_string_truncate(json, json->len - 1);
    g_string_append(g_string_append(json, padding), "\"}");
}

Seed *seed_new(const cJSON *model, size_t count, size_t padded_size)
{
    const Resource *resource = resource_named(json_string(model, "object"));
    g_autoptr(cJSON) marked = cJSON_Duplicate(model, true);
    const char *time_field = json_get(model, "date") ? "date" : "created";
    if (json_get(model, time_field))
        tree_set_string(marked, time_field, "{created}");
    if (json_int(model, "available_on", -1) == object_created(model, 0))
        tree_set_string(marked, "available_on", "{created}");

    g_autoptr(GString) json = tree_print(marked);
    g_autofree char *id = g_strconcat(resource->prefix, ID_INFIX MARK_SERIAL, NULL);
    g_string_replace(json, json_string(model, "id"), id, 0);
    g_string_replace(json, "\"{created}\"", MARK_CREATED, 0);

    Seed *seed = g_new0(Seed, 1);
    seed->numbered = g_string_replace(json, "{n}", MARK_NUMBER, 0) > 0;
    pad(json, padded_size);
    seed->template = g_strdup(json->str);
    seed->records = g_new0(Record, count);
    seed->count = count;
    return seed;
}

void seed_free(Seed *seed)
{
    for (size_t i = 0; i < seed->count; i++)
        g_free(seed->records[i].json);
    g_free(seed->records);
    g_free(seed->template);
    g_free(seed);
}

static void fill_mark(const Record *record, char mark, GString *out)
{
    char digits[24] = "";
    if (mark == *MARK_SERIAL) {
        (void)snprintf(digits, sizeof digits, "%020" PRIu32, record->serial);
    } else if (mark == *MARK_NUMBER) {
        (void)snprintf(digits, sizeof digits, "%td", record - record->seed->records);
    } else if (record->resource->flags & V2) {
        g_autofree char *text = format_rfc3339(record->created);
        g_string_append_printf(out, "\"%s\"", text);
    } else {
        (void)snprintf(digits, sizeof digits, "%" PRId64, record->created);
    }
    g_string_append(out, digits);
}

void seed_write(const Record *record, GString *out)
{
    for (const char *at = record->seed->template; *at;) {
        size_t plain = strcspn(at, MARK_SERIAL MARK_CREATED MARK_NUMBER);
        g_string_append_len(out, at, (gssize)plain);
        at += plain;
        if (*at)
            fill_mark(record, *at++, out);
    }
}

Record *seed_find(const Seed *seed, const char *id)
{
    const Record *first = seed->records;
    if (!g_str_has_prefix(id, first->resource->prefix))
        return NULL;
    id += strlen(first->resource->prefix);
    guint64 serial;
    bool ours = g_str_has_prefix(id, ID_INFIX) &&
                g_ascii_string_to_unsigned(id + strlen(ID_INFIX), 10, first->serial,
                                           first->serial + seed->count - 1, &serial, NULL);
    return ours ? &seed->records[serial - first->serial] : NULL;
}
