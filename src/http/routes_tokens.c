#include "base/json_write.h"
#include "http/lists.h"

static const Field create_fields[] = {
    {"name", FIELD_TEXT, "Who or what will use it; decisions are recorded under this name.",
     .required = true},
    {"role", FIELD_TEXT, "read, write or operator.", .required = true, CHOICES(role_names)},
    {0}};

static GString *create_token(ApiCall *call, Db *db, Error *error)
{
    g_autofree char *secret = NULL;
    Role role = name_index(role_names, G_N_ELEMENTS(role_names), json_string(call->input, "role"));
    const DbRows *row = tokens_create(db, json_string(call->input, "name"), role, call->caller.name,
                                      &secret, error);
    if (!row)
        return NULL;
    GString *out = json_new_object();
    db_put_columns(out, row, 0);
    json_put_string(out, "token", secret);
    return json_end_object(out);
}

static const Field list_fields[] = {LIST_FIELDS, {0}};

static GString *list_tokens(ApiCall *call, Db *db, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_TOKENS_LIST, DB_ARGS(list_fetch_limit(call), list_cursor(call)), error);
    return list_json(call, rows, put_row_columns);
}

static GString *revoke_token(ApiCall *call, Db *db, Error *error)
{
    const DbRows *rows = db_query(db, SQL_TOKENS_REVOKE, DB_ARGS(db_text(call->id)), error);
    /* So that by the answer, no replica takes it any more. */
    if (db_count(rows) > 0)
        clock_sleep(TOKEN_MEMORY);
    return one_json(call, rows, put_row_columns, "token", error);
}

const ApiRoute token_routes[] = {{"POST", "/v1/tokens", ROLE_OPERATOR,
                                  "Make a token, which is shown only this once", create_fields,
                                  .query = create_token, .status = 201},
                                 {"GET", "/v1/tokens", ROLE_OPERATOR, "List tokens, newest first",
                                  list_fields, .query = list_tokens},
                                 {"POST", "/v1/tokens/*/revoke", ROLE_OPERATOR,
                                  "Revoke a token, by id or name", NULL, .query = revoke_token},
                                 {0}};
