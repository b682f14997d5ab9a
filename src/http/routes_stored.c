/* Stripe's events and objects, as they are stored. */
#include "base/json_write.h"
#include "http/lists.h"
#include "stripe/observe.h"

static void put_event(GString *out, const DbRows *rows, int row)
{
    /* A signed body that is not JSON is stored all the same, and comes back as a string. */
    const char *body = db_get_text(rows, row, "body");
    g_autoptr(Evidence) scratch = evidence_new();
    g_autoptr(cJSON) tree = observe_parse(scratch, bytes_of(body)).tree;
    json_begin_object(out, NULL);
    db_put_columns_before(out, rows, row, "body");
    if (tree)
        json_put_raw(out, "data", bytes_of(body));
    else
        json_put_string(out, "data", body);
    json_end_object(out);
}

static GString *get_event(ApiCall *call, Db *db, Error *error)
{
    const DbRows *rows = db_query(db, SQL_MIRROR_GET_EVENT, DB_ARGS(db_text(call->id)), error);
    return one_json(call, rows, put_event, "event", error);
}

static const Field object_fields[] = {
    {"type", FIELD_TEXT,
     .help = "Its type, where ids are not unique, as with a plan and its price."},
    {"account", FIELD_TEXT, .help = "Its connected account, where ids are not unique."},
    {0}};

static GString *get_object(ApiCall *call, Db *db, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_MIRROR_GET_OBJECT,
                 DB_ARGS(db_text(call->id), db_text(json_string(call->input, "type")),
                         db_text(json_string(call->input, "account"))),
                 error);
    return one_json(call, rows, put_row_columns, "object", error);
}

const ApiRoute stored_routes[] = {
    {"GET", "/v1/events/*", ROLE_READ, "Get a stored event", NULL, .query = get_event},
    {"GET", "/v1/objects/*", ROLE_READ, "Get the newest known copy of an object", object_fields,
     .query = get_object},
    {0}};
