#include "base/json_write.h"
#include "cli/import_watch.h"
#include "stripe/catalogue.h"
#include "stripe/paging.h"
#include "sync/imports.h"

/* clang-format off */
#define DETACH_OPTION {"detach", .help = "Return at once, and leave it running"}
/* clang-format on */

static const Option start_options[] = {
    {"all", .help = "Backfill every resource, with child lists"},
    RANGE_OPTIONS,
    {"filter", "NAME=VALUE", "A parameter of the list; may be repeated", .repeats = true},
    {"query", "TEXT", .help = "For a path that ends in /search"},
    {"ending-before", "ID", .help = "Walk towards newer objects, from this one"},
    {"account", "ID", .help = "The connected account to read"},
    {"page-size", "COUNT", .help = "Objects a page; the most that the list allows by default"},
    {"children", .help = "Also read each customer's payment methods"},
    DETACH_OPTION,
    {0}};

typedef struct {
    Invocation *invocation;
    Range created;
    int64_t page_size;
} Request;

static bool put_filters(GString *body, const Invocation *invocation, Error *error)
{
    json_begin_object(body, "filters");
    for (const cJSON *given = invocation->options->child; given; given = given->next) {
        if (!same(given->string, "filter"))
            continue;
        g_auto(GStrv) pair = g_strsplit(given->valuestring, "=", 2);
        if (g_strv_length(pair) != 2 || !*pair[0])
            return fail(error, ERROR_INVALID, "--filter takes NAME=VALUE, such as status=open.");
        json_put_string(body, pair[0], pair[1]);
    }
    json_end_object(body);
    return true;
}

static Answer *start_one(const Request *request, const char *path, Range created, Error *error)
{
    const Invocation *invocation = request->invocation;
    g_autoptr(GString) body = body_from(invocation, "query", "ending-before", "account", NULL);
    json_put_string(body, "path", path);
    json_put_bool(body, "children", option(invocation, "children") || option(invocation, "all"));
    if (request->page_size)
        json_put_int(body, "page_size", request->page_size);
    json_begin_object(body, "created");
    json_put_time(body, "gte", created.from * SECOND);
    json_put_time(body, "lte", created.to * SECOND);
    json_end_object(body);
    if (!put_filters(body, invocation, error))
        return NULL;
    return remote_post(invocation->remote, "/v1/imports", NULL, g_steal_pointer(&body), error);
}

/* Gives the first import. */
static Answer *start_all(const Request *request, Error *error)
{
    g_autoptr(Answer) first = NULL;
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (!resource_lists_alone(resource))
            continue;
        /* A list with no `created` filter is read whole, which covers the range too. */
        Range created = resource->flags & CREATED_FILTER ? request->created : (Range){0};
        g_autoptr(Answer) import = start_one(request, resource->path, created, error);
        if (!import && first)
            fail(error, error->kind,
                 "%s The lists from %s on were not started: run the backfill again.",
                 error->message, resource_name(resource));
        if (!import)
            return NULL;
        if (!first)
            first = g_steal_pointer(&import);
    }
    return g_steal_pointer(&first);
}

static Answer *start_named(const Request *request, const char *name, Error *error)
{
    const Resource *resource = resource_named(name);
    if (resource || *name == '/')
        return start_one(request, resource ? resource->path : name, request->created, error);
    g_autoptr(GString) names = g_string_new(NULL);
    for (resource = catalogue; resource->type; resource++) {
        if (resource_lists_alone(resource))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", resource_name(resource));
    }
    fail(error, ERROR_INVALID, "\"%.60s\" is not a resource. Give a path, or one of: %s.", name,
         names->str);
    return NULL;
}

static bool check_scope(const Invocation *invocation, Error *error)
{
    bool all = option(invocation, "all");
    if (all == (invocation->argument != NULL))
        return fail(error, ERROR_INVALID,
                    "Give either a resource, such as customers, or a path, or --all.");
    if (all && (option(invocation, "filter") || option(invocation, "query") ||
                option(invocation, "ending-before")))
        return fail(error, ERROR_INVALID,
                    "--filter, --query and --ending-before belong to one list, not to --all.");
    return true;
}

static Outcome watch_or_detach(Invocation *invocation, const Answer *import, bool and_later,
                               Error *error)
{
    if (!import)
        return OUTCOME_ERROR;
    const char *id = json_string(import->json, "id");
    if (!option(invocation, "detach"))
        return watch_imports(invocation, id, and_later, error);
    if (!printed_as_json(invocation, import))
        say("%s", id);
    say_how_to_watch(id, and_later);
    return OUTCOME_DONE;
}

static Outcome start(Invocation *invocation, Error *error)
{
    Request request = {.invocation = invocation};
    if (!check_scope(invocation, error) || !option_range(invocation, &request.created, error) ||
        !option_count(invocation, "page-size", MAX_PAGE_SIZE, &request.page_size, error))
        return OUTCOME_ERROR;
    catch_interrupt();
    const char *name = invocation->argument;
    g_autoptr(Answer) first =
        name ? start_named(&request, name, error) : start_all(&request, error);
    return watch_or_detach(invocation, first, !name, error);
}

static const Option list_options[] = {
    {"state", "STATE", "Only those in this state", CHOICES(import_state_names)},
    {"purpose", "PURPOSE", "Only those made for this", CHOICES(purpose_names)},
    LIST_OPTIONS,
    {0}};

static Outcome list_imports(Invocation *invocation, Error *error)
{
    g_autoptr(GString) filters = filters_from(invocation, "state", "purpose", NULL);
    return show_list(invocation, "/v1/imports", filters->str, import_columns, error);
}

static const Option watch_options[] = {
    {"and-later", .help = "And every import started after it, as by --all"}, {0}};

static Outcome watch(Invocation *invocation, Error *error)
{
    catch_interrupt();
    return watch_imports(invocation, invocation->argument, option(invocation, "and-later"), error);
}

static Outcome pause_import(Invocation *invocation, Error *error)
{
    return post_and_show(invocation, "/v1/imports/*/pause", NULL, import_columns, error);
}

static const Option resume_options[] = {DETACH_OPTION, {0}};

static Outcome resume(Invocation *invocation, Error *error)
{
    catch_interrupt();
    g_autoptr(Answer) import =
        remote_post(invocation->remote, "/v1/imports/*/resume", invocation->argument, NULL, error);
    return watch_or_detach(invocation, import, false, error);
}

const Action import_actions[] = {
    {"", "[RESOURCE|PATH]", "Import one of Stripe's lists, or all of them", start_options,
     .run = start},
    {"list", NULL, "List imports, newest first", list_options, .run = list_imports},
    {"watch", "IMPORT", "Show an import's progress until it ends", watch_options, .run = watch},
    {"pause", "IMPORT", "Pause an import", NULL, .run = pause_import},
    {"resume", "IMPORT", "Resume a paused or failed import from its checkpoint", resume_options,
     .run = resume},
    {0}};
