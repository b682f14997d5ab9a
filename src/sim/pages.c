#include "sim/pages.h"

#include "base/json_write.h"

enum {
    EMBEDDED_LIMIT = 10,
    DEFAULT_LIMIT = 10
};

bool walk_accepts(const Walk *walk, const Record *record)
{
    if (record->deleted || !walk->accept)
        return !record->deleted;
    if (record->json)
        return walk->accept(bytes_of(record->json), walk->context);
    g_autoptr(GString) json = g_string_sized_new(4000);
    record_write(record, json);
    return walk->accept(bytes_in(json), walk->context);
}

GPtrArray *walk_page(const Walk *walk, bool *has_more)
{
    const GPtrArray *records = walk->records;
    const Record *cursor = walk->cursor;
    guint low = list_position(records, walk->from, 0);
    guint high = list_position(records, walk->to, UINT32_MAX);
    if (cursor) {
        guint position = list_position(records, cursor->created, cursor->serial);
        low = walk->ascending ? MAX(low, position + 1) : low;
        high = walk->ascending ? high : MIN(high, position);
    }

    GPtrArray *page = g_ptr_array_new();
    const Record *judged = NULL;
    bool accepted = false;
    *has_more = false;
    while (low < high && !*has_more) {
        Record *record = records->pdata[walk->ascending ? low++ : --high];
        if (record->deleted || (record->withheld && walk->skips_withheld))
            continue;
        if (!judged || walk->by_identity || !records_alike(record, judged))
            accepted = walk_accepts(walk, judged = record);
        if (accepted && page->len >= walk->limit)
            *has_more = true;
        else if (accepted)
            g_ptr_array_add(page, record);
    }
    return page;
}

GString *page_begin(const GPtrArray *page)
{
    GString *out = json_new_object();
    json_begin_array(out, "data");
    for (guint i = 0; i < page->len; i++)
        record_write(page->pdata[i], i > 0 ? g_string_append_c(out, ',') : out);
    return json_end_array(out);
}

char *page_token(const char *query, const GPtrArray *page)
{
    g_autofree char *id = record_id(page->pdata[page->len - 1]);
    g_autofree char *place = g_strconcat(id, "\n", query, NULL);
    char *token = g_base64_encode((const guchar *)place, strlen(place));
    return g_strdelimit(g_strdelimit(g_strdelimit(token, "+", '-'), "/", '_'), "=", '.');
}

const Record *page_token_read(const Account *account, const char *token, char **query)
{
    g_autofree char *base64 = g_strdup(token);
    g_strdelimit(g_strdelimit(g_strdelimit(base64, "-", '+'), "_", '/'), ".", '=');
    gsize size;
    g_autofree char *decoded = (char *)g_base64_decode(base64, &size);
    g_autofree char *place = g_strndup(decoded, size);
    char *line_end = place ? strchr(place, '\n') : NULL;
    if (!line_end)
        return NULL;
    *line_end = '\0';
    *query = g_strdup(line_end + 1);
    return store_find(account, place);
}

int64_t visible_until(const Call *call, const char *lag)
{
    int64_t seconds = sim_setting(call->sim, lag);
    return seconds > 0 ? call->now - seconds : INT64_MAX;
}

int64_t page_limit(Call *call, int64_t most)
{
    int64_t limit =
        json_get(call->params, "limit") ? param_int(call->params, "limit", -1) : DEFAULT_LIMIT;
    if (limit >= 0 && limit <= most)
        return MAX(limit, 1);
    refuse(call, "parameter_invalid_integer", "limit", "limit must be from 1 to %d.", (int)most);
    return 0;
}

void embed_list(Call *call, cJSON *owner, const char *field, const char *type)
{
    const Resource *resource = resource_named(type);
    const char *id = json_string(owner, "id");
    g_autoptr(GString) url = g_string_new(resource->path);
    if (g_string_replace(url, "*", id, 1) == 0)
        g_string_append_printf(url, "?%s=%s", resource->parent, id);

    Walk walk = {store_list(call->account, resource, id), INT64_MIN, INT64_MAX,
                 .ascending = resource->flags & OLDEST_FIRST, .limit = EMBEDDED_LIMIT};
    bool has_more;
    g_autoptr(GPtrArray) page = walk_page(&walk, &has_more);
    g_autoptr(GString) list = page_begin(page);
    json_put_string(list, "object", "list");
    json_put_bool(list, "has_more", has_more);
    json_put_int(list, "total_count", walk.records->len);
    json_put_string(list, "url", url->str);
    tree_set(owner, field, json_parse(bytes_in(json_end_object(list))));
}
