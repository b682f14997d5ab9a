#include "access/identity.h"
#include "base/redact.h"
#include "http/lists.h"
#include "http/routes.h"
#include "stripe/call.h"
#include "stripe/form.h"
#include "stripe/paging.h"
#include "sync/importer.h"
#include "sync/imports.h"

static const DbRows *query_one(Db *db, const char *id, Error *error)
{
    DbValue any_purpose = {.type = DB_TEXTS, .null = true};
    return db_query(db, SQL_IMPORTS_LIST,
                    DB_ARGS(db_int(1), db_text(NULL), db_text(id), any_purpose, db_text(NULL)),
                    error);
}

static GString *get_import(ApiCall *call, Db *db, Error *error)
{
    return one_json(call, query_one(db, call->id, error), put_row_columns, "import", error);
}

static const Field create_fields[] = {
    {"path", FIELD_TEXT, "The list to walk, such as /v1/customers; it picks the kind of cursor.",
     .required = true},
    {"query", FIELD_TEXT, .help = "For a path that ends in /search."},
    {"created", FIELD_RANGE, .help = "Only objects created in this range."},
    {"filters", FIELD_OBJECT, .help = "Further parameters of the list, as Stripe takes them."},
    {"page_size", FIELD_INT, "Objects a page; the most that the list allows if left out.", .min = 1,
     .max = MAX_PAGE_SIZE},
    {"account", FIELD_TEXT, .help = "The connected account to read."},
    {"ending_before", FIELD_TEXT, "Walk towards newer objects, from this id.", .max = 255},
    {"children", FIELD_BOOL, .help = "Also read each customer's payment methods."},
    {0}};

static bool encode_filters(const cJSON *input, GString *filters, Error *error)
{
    if (field_given(input, "filters") &&
        !form_encode(filters, json_get(input, "filters"), "filters", error))
        return false;
    if (field_given(input, "query"))
        form_add(filters, "query", json_string(input, "query"));
    g_autofree char *blanked = redact_text(filters->str);
    return same(blanked, filters->str) ||
           fail_param(error, "filters", "The filters hold a secret, and would be stored.");
}

static GString *create_import(ApiCall *call, Db *db, Error *error)
{
    const ImportParts *parts = call->parts;
    const cJSON *input = call->input;
    g_autoptr(GString) filters = g_string_new(NULL);
    if (!encode_filters(input, filters, error))
        return NULL;
    Range created = field_range(input, "created");
    ImportPlan plan = {.purpose = PURPOSE_USER,
                       .account =
                           check_account(json_string(input, "account"),
                                         &identity_credentials(parts->identity)->tenant, error),
                       .path = json_string(input, "path"),
                       .filters = filters->str,
                       .from = created.from,
                       .to = created.to,
                       .page_size = field_int(input, "page_size", 0),
                       .ending_before = json_string(input, "ending_before"),
                       .children = field_bool(input, "children")};
    if (!plan.account || !import_plan_check(&plan, error))
        return NULL;
    g_autofree char *id = import_send(db, &plan, clock_now());
    const DbRows *import = query_one(db, id, error);
    importer_wake(parts->importer);
    return one_json(call, import, put_row_columns, "import", error);
}

static const Field list_fields[] = {
    LIST_FIELDS,
    {"state", FIELD_TEXT, "Only those in this state.", CHOICES(import_state_names)},
    {"purpose", FIELD_TEXT, "Only those made for this; users' and scheduled ones if left out.",
     CHOICES(purpose_names)},
    {0}};

static GString *list_imports(ApiCall *call, Db *db, Error *error)
{
    const char *purpose = json_string(call->input, "purpose");
    g_autoptr(GPtrArray) purposes = g_ptr_array_new();
    g_ptr_array_add(purposes, (char *)(purpose ? purpose : purpose_names[PURPOSE_USER]));
    if (!purpose)
        g_ptr_array_add(purposes, (char *)purpose_names[PURPOSE_SCHEDULED]);
    const DbRows *rows =
        db_query(db, SQL_IMPORTS_LIST,
                 DB_ARGS(list_fetch_limit(call), list_cursor(call), db_text(NULL),
                         db_texts(purposes), db_text(json_string(call->input, "state"))),
                 error);
    return list_json(call, rows, put_row_columns);
}

static const Field page_fields[] = {LIMIT_FIELD, NUMBER_CURSOR_FIELD, {0}};

static GString *list_pages(ApiCall *call, Db *db, Error *error)
{
    g_autoptr(GString) import = get_import(call, db, error);
    if (!import)
        return NULL;
    const DbRows *rows = db_query(
        db, SQL_IMPORTS_PAGES,
        DB_ARGS(list_fetch_limit(call), list_number_cursor(call), db_text(call->id)), error);
    return list_json(call, rows, put_row_columns);
}

static GString *pause_import(ApiCall *call, Db *db, Error *error)
{
    return import_pause(db, call->id, error) ? get_import(call, db, error) : NULL;
}

static GString *resume_import(ApiCall *call, Db *db, Error *error)
{
    const ImportParts *parts = call->parts;
    if (!import_resume(db, call->id, error))
        return NULL;
    importer_wake(parts->importer);
    return get_import(call, db, error);
}

static const ApiRoute import_routes[] = {
    {"POST", "/v1/imports", ROLE_WRITE, "Start an import", create_fields, .query = create_import,
     .status = 201},
    {"GET", "/v1/imports", ROLE_READ, "List imports, newest first", list_fields,
     .query = list_imports},
    {"GET", "/v1/imports/*", ROLE_READ, "Get an import", NULL, .query = get_import},
    {"GET", "/v1/imports/*/pages", ROLE_READ, "List an import's pages, oldest first", page_fields,
     .query = list_pages},
    {"POST", "/v1/imports/*/pause", ROLE_WRITE, "Pause an import", NULL, .query = pause_import},
    {"POST", "/v1/imports/*/resume", ROLE_WRITE, "Resume a paused or failed import", NULL,
     .query = resume_import},
    {0}};

void mount_import_routes(Api *api, ImportParts parts)
{
    api_mount(api, import_routes, &parts, sizeof parts);
}
