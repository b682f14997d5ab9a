/* The manual's table of operation classes is made from the catalogue. UPDATE_DOCS=1 rewrites it. */
#include "stripe/route.h"
#include "support/scratch.h"

#define BEGIN "<!-- Made from the code by: UPDATE_DOCS=1 tests/run reference_pages -->\n"
#define END "<!-- End of what is made. -->\n"

static void expect_table(const char *page, const GString *table)
{
    const char *written = read_file(source_path(page));
    const char *begin = strstr(written, BEGIN);
    const char *end = strstr(written, END);
    cr_assert(begin && end, "%s has lost its markers", page);
    const char *wanted =
        text("%.*s" BEGIN "%s%s", (int)(begin - written), written, table->str, end);
    if (g_getenv("UPDATE_DOCS"))
        cr_assert(g_file_set_contents(source_path(page), wanted, -1, NULL));
    else
        cr_assert(same(written, wanted), "%s is out of date. %s", page, BEGIN);
}

static void add_class(GString *table, const char *method, const char *path)
{
    Route route = route_of(method, path);
    g_free(route.target_id);
    bool v2 = g_str_has_prefix(path, "/v2/");
    unsigned flags = route.resource ? route.resource->flags : 0;
    bool stamped = route.kind == CALL_CREATE && flags & TAKES_METADATA;
    bool listed = stamped && !(flags & UNLISTED);

    const char *evidence = "Key in an event";
    if (stamped)
        evidence =
            listed ? "Stamp in a list or an event; key in an event" : "Stamp or key in an event";
    if (route.kind == CALL_DELETE)
        evidence = "The object is gone or canceled";
    g_string_append_printf(table, "| `%s %s` | %s | %s | %s | %s | `%s` |\n", method, path,
                           v2 ? "v2" : "v1", call_kind_names[route.kind],
                           v2 || route.kind == CALL_DELETE ? "Resent" : "Resent until saved",
                           evidence, listed && !v2 ? "absent" : "review");
}

Example(reference_pages, operation_classes_are_documented)
{
    g_autoptr(GString) table = g_string_new("| Call | API | Kind | After a 500 | Evidence, besides "
                                            "its reply | With none |\n|---|---|---|---|---|---|\n");
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (resource->flags & CREATABLE)
            add_class(table, "POST", resource->path);
        const char *action =
            resource->collect_action ? resource->collect_action : resource->creating_action;
        if (action)
            add_class(table, "POST", text("%s/*/%s", resource->path, action));
    }
    add_class(table, "POST", "/v1/payment_intents/*/capture");
    add_class(table, "DELETE", "/v1/subscriptions/*");
    add_class(table, "POST", "/v2/core/accounts/*/close");
    add_class(table, "POST", "/v1/billing/meters");
    expect_table("docs/operation-classes.md", table);
}
