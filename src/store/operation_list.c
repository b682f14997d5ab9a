#include "store/operation_list.h"

#include "store/operation_row.h"
#include "store/statement.h"

/* As a regular expression of PostgreSQL's, in which only "*" has a meaning. */
static char *path_pattern(const char *path)
{
    GString *pattern = g_string_new("^");
    for (const char *at = path; *at; at++) {
        if (*at == '*')
            g_string_append(pattern, "[^/]+");
        else
            g_string_append_printf(pattern, "%s%c", g_ascii_ispunct(*at) ? "\\" : "", *at);
    }
    return g_string_free(g_string_append_c(pattern, '$'), false);
}

static const DbRows *query_page(Db *db, const OperationFilter *filter, const Operation *after,
                                int64_t limit, Error *error)
{
    g_autofree char *path = filter->path ? path_pattern(filter->path) : NULL;
    DbValue ids = db_texts(filter->ids);
    ids.null = !filter->ids;
    return db_query(
        db, SQL_OPERATIONS_LIST,
        DB_ARGS(db_int(limit), db_text(after ? after->id : NULL), db_text(filter->state),
                db_text(filter->result), db_text(filter->reference), db_time(filter->created_from),
                db_time(filter->created_before), ids, db_time(after ? after->created : 0),
                db_text(path), db_want(filter->needs_decision)),
        error);
}

GPtrArray *operation_list(Db *db, const OperationFilter *filter, const Operation *after,
                          int64_t limit, Error *error)
{
    const DbRows *rows = query_page(db, filter, after, limit, error);
    if (!rows)
        return NULL;
    GPtrArray *operations = g_ptr_array_new_with_free_func((GDestroyNotify)operation_free);
    for (int row = 0; row < db_count(rows); row++)
        g_ptr_array_add(operations, operation_from_row(rows, row));
    return operations;
}

bool operation_find_ids(Db *db, const char *sought, GPtrArray *ids, Error *error)
{
    const DbRows *found = db_query(db, SQL_OPERATIONS_FIND, DB_ARGS(db_text(sought)), error);
    for (int row = 0; row < db_count(found); row++)
        g_ptr_array_add(ids, (char *)db_get_text(found, row, "id"));
    return found != NULL;
}
