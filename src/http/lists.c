#include "http/lists.h"

#include "base/json_write.h"

enum {
    USUAL_LIMIT = 10
};

GString *list_begin(void)
{
    GString *out = json_new_object();
    json_put_string(out, "object", "list");
    json_begin_array(out, "data");
    return out;
}

GString *list_end(GString *out, bool has_more)
{
    json_put_bool(json_end_array(out), "has_more", has_more);
    return json_end_object(out);
}

ListPage list_page(const ApiCall *call)
{
    return (ListPage){.limit = field_int(call->input, "limit", USUAL_LIMIT) + 1,
                      .after_id = json_string(call->input, "starting_after"),
                      .after_number = field_int(call->input, "starting_after", 0)};
}

Want list_want(const cJSON *input, const char *name)
{
    if (!field_given(input, name))
        return WANT_EITHER;
    return field_bool(input, name) ? WANT_TRUE : WANT_FALSE;
}

GString *page_begin(const ApiCall *call, const GPtrArray *items, PutMembers put)
{
    int64_t limit = field_int(call->input, "limit", USUAL_LIMIT);
    GString *out = list_begin();
    for (guint i = 0; i < items->len && i < limit; i++) {
        json_begin_object(out, NULL);
        put(out, items->pdata[i]);
        json_end_object(out);
    }
    json_put_bool(json_end_array(out), "has_more", items->len > limit);
    return out;
}

GString *page_json(const ApiCall *call, const GPtrArray *items, PutMembers put)
{
    return items ? json_end_object(page_begin(call, items, put)) : NULL;
}

GString *item_json(const void *item, PutMembers put)
{
    if (!item)
        return NULL;
    GString *out = json_new_object();
    put(out, item);
    return json_end_object(out);
}
