#include "base/json_write.h"
#include "http/lists.h"
#include "operations/decisions.h"
#include "stripe/route.h"

enum {
    USUAL_LIMIT = 1000
};

static const Field timeline_fields[] = {{"limit", FIELD_INT,
                                         "How many entries to give; 1000 if left out.", .min = 2,
                                         .max = USUAL_LIMIT},
                                        NUMBER_CURSOR_FIELD,
                                        {0}};

static void put_link(GString *out, const ApiCall *call, const Operation *operation,
                     const char *name, const char *type, const char *id)
{
    g_autofree char *url =
        dashboard_url(operation->account, call->service->config->livemode, type, id);
    if (url)
        json_put_string(out, name, url);
}

static void put_entry(GString *out, const ApiCall *call, const Operation *operation,
                      const DbRows *rows, int row)
{
    Bytes text = bytes_of(db_get_text(rows, row, "detail"));
    g_autoptr(cJSON) detail = json_parse(text);
    json_begin_object(out, NULL);
    json_put_string(out, "id", db_get_text(rows, row, "id"));
    json_put_string(out, "kind", db_get_text(rows, row, "kind"));
    json_put_time(out, "at", db_get_int(rows, row, "at"));
    json_put_string(out, "state", db_get_text(rows, row, "state"));
    json_put_string(out, "result", db_get_text(rows, row, "result"));
    json_put_raw(out, "detail", text);
    json_begin_object(out, "links");
    put_link(out, call, operation, "request", "request", json_string(detail, "request_id"));
    put_link(out, call, operation, "event", "event", json_string(detail, "event"));
    put_link(out, call, operation, "object", json_string(detail, "object_type"),
             json_string(detail, "object"));
    json_end_object(out);
    json_end_object(out);
}

/* The record itself is the operation's row, and is not stored a second time. */
static void put_record(GString *out, const Operation *operation)
{
    json_begin_object(out, NULL);
    json_put_string(out, "id", "0");
    json_put_string(out, "kind", "recorded");
    json_put_time(out, "at", operation->created);
    json_put_string(out, "state", state_names[STATE_PENDING]);
    json_put_null(out, "result");
    json_begin_object(out, "detail");
    json_put_string(out, "way", way_names[operation->way]);
    json_put_string(out, "supersedes", operation->supersedes);
    json_end_object(out);
    json_put_raw(out, "links", bytes_of("{}"));
    json_end_object(out);
}

static GString *get_timeline(ApiCall *call, Db *db, Error *error)
{
    bool from_start = !field_given(call->input, "starting_after");
    int64_t room = field_int(call->input, "limit", USUAL_LIMIT) - from_start;
    g_autoptr(Operation) operation = read_operation(db, call->id, error);
    const DbRows *rows =
        operation ? db_query(db, SQL_TIMELINE_LIST,
                             DB_ARGS(db_text(call->id), db_int(room + 1), list_number_cursor(call)),
                             error)
                  : NULL;
    if (!rows)
        return NULL;

    GString *out = list_begin();
    if (from_start)
        put_record(out, operation);
    for (int row = 0; row < db_count(rows) && row < room; row++)
        put_entry(out, call, operation, rows, row);
    return list_end(out, db_count(rows) > room);
}

const ApiRoute timeline_routes[] = {{"GET", "/v1/operations/*/timeline", ROLE_READ,
                                     "List what happened to an operation, in order",
                                     timeline_fields, .query = get_timeline},
                                    {0}};
