/* The manual's tables of operation classes are made from the catalogue. UPDATE_DOCS=1 rewrites
 * them. */
#include "stripe/classes.h"
#include "stripe/describe.h"
#include "stripe/route.h"
#include "support/scratch.h"

#define PAGE "docs/operation-classes.md"
#define BEGIN "<!-- Made from the code by: UPDATE_DOCS=1 tests/run reference_pages -->\n"
#define END "<!-- End of what is made. -->\n"

enum {
    COLUMNS = 3
};

/* The table is the first one that is made under `heading`. */
static void expect_table(const char *heading, const GString *table)
{
    const char *written = read_file(source_path(PAGE));
    const char *section = strstr(written, heading);
    const char *begin = section ? strstr(section, BEGIN) : NULL;
    const char *end = begin ? strstr(begin, END) : NULL;
    cr_assert(end, PAGE " has lost its markers under %s", heading);
    const char *wanted =
        text("%.*s" BEGIN "%s%s", (int)(begin - written), written, table->str, end);
    if (g_getenv("UPDATE_DOCS"))
        cr_assert(g_file_set_contents(source_path(PAGE), wanted, -1, NULL));
    else
        cr_assert(same(written, wanted), PAGE " is out of date. %s", BEGIN);
}

/* The call with one ordinary parameter. */
static Operation *described(const char *path, const char *verb)
{
    Operation *operation = keep(operation_new(), (GDestroyNotify)operation_free);
    operation->method = same(verb, "delete") ? "DELETE" : "POST";
    if (same(verb, "create") || g_str_has_suffix(path, "/discount"))
        operation->path = path;
    else if (same(verb, "update") || same(verb, "delete"))
        operation->path = text("%s/*", path);
    else
        operation->path = text("%s/*/%s", path, verb);
    g_autoptr(cJSON) params = cJSON_Parse("{\"description\": \"d\"}");
    call_describe(operation, params, "stamp");
    return operation;
}

/* Gives the column for one verb of a row, or -1 to leave it out. It may reword the verb. */
typedef int (*Placing)(const ClassRow *row, const char **verb);

static bool is_first_of_its_path(const ClassRow *row)
{
    const ClassRow *first = class_rows;
    while (!same(first->path, row->path))
        first++;
    return first == row;
}

static void add_path(GString *table, const ClassRow *first, Placing place)
{
    const char *cells[COLUMNS] = {"", "", ""};
    for (const ClassRow *row = first; row->path; row++) {
        g_auto(GStrv) verbs = g_strsplit(same(row->path, first->path) ? row->verbs : "", " ", -1);
        for (char **next = verbs; *next; next++) {
            const char *verb = *next;
            int column = place(row, &verb);
            if (column >= 0)
                cells[column] = text("%s%s%s", cells[column], *cells[column] ? ", " : "", verb);
        }
    }
    if (*cells[0] || *cells[1] || *cells[2])
        g_string_append_printf(table, "| `%s` | %s | %s | %s |\n", first->path, cells[0], cells[1],
                               cells[2]);
}

static void expect_verb_table(const char *heading, const char *columns, Placing place)
{
    g_autoptr(GString) table = g_string_new(text("| Path | %s |\n|---|---|---|---|\n", columns));
    for (const ClassRow *row = class_rows; row->path; row++) {
        if (is_first_of_its_path(row) && !strstr(row->path, "/test_helpers/"))
            add_path(table, row, place);
    }
    expect_table(heading, table);
}

static int by_class(const ClassRow *row, const char **verb)
{
    if (row->params) {
        g_autoptr(GString) names = g_string_new(row->params);
        g_string_replace(names, " ", "`, `", 0);
        if (row->call_class == CLASS_MONEY_WITH)
            *verb = text("%s (with `%s`)", *verb, names->str);
        else if (names->len)
            *verb = text("%s (unless only notes or `%s`)", *verb, names->str);
        else
            *verb = text("%s (unless only notes)", *verb);
    }
    return row->call_class == CLASS_NO_TRACE ? 2 : row->call_class == CLASS_NO_MONEY;
}

static int by_repeat(const ClassRow *row, const char **verb)
{
    return (int)described(row->path, *verb)->repeat - REPEAT_REFUSED;
}

static void add_create(GString *table, const char *path, const char *verb)
{
    const Operation *call = described(path, verb);
    const char *line = text("| `%s` |", call->path);
    if (strstr(table->str, line))
        return;
    g_autofree char *list = g_uri_unescape_string(call->list, NULL);
    bool in_list = !g_str_has_suffix(call->list, "/events");
    g_string_append_printf(table, "%s %s | %s | %s |\n", line, call->metadata_key ? "Yes" : "No",
                           in_list ? text("`%s`", list) : "Events", call->listable ? "Yes" : "No");
}

Example(reference_pages, operation_classes_are_documented)
{
    g_autoptr(GString) creates = g_string_new(
        "| POST to | Stamped | Looked for in | Can be proved absent |\n|---|---|---|---|\n");
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (resource->flags & CREATABLE)
            add_create(creates, resource->path, "create");
        if (resource->creating_action)
            add_create(creates, resource->path, resource->creating_action);
    }
    for (const NestedPath *nested = nested_paths; nested->type; nested++)
        add_create(creates, nested->path, "create");
    expect_table("## Creates", creates);
    expect_verb_table("## Actions", "Only once | Update | Can happen again", by_repeat);
    expect_verb_table("## The class of each call",
                      "Moves money | Cannot move money | Leaves nothing", by_class);
}
