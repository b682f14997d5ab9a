#include "store/operation_lookup.h"

#include "store/operation_row.h"
#include "store/operations.h"
#include "store/statement.h"

const FoundOperations *operations_send_lock(Db *db, const OperationNames *names)
{
    return (const FoundOperations *)db_send(
        db, SQL_OPERATIONS_LOCK,
        DB_ARGS(db_texts(names->ids), db_texts(names->callers_keys), db_texts(names->references),
                db_texts(names->followed_objects)));
}

const FoundOperations *operations_send_lock_rivals(Db *db, const GPtrArray *objects,
                                                   const GPtrArray *keys)
{
    if (objects->len + keys->len == 0)
        return NULL;
    return (const FoundOperations *)db_send(db, SQL_OPERATIONS_LOCK_RIVALS,
                                            DB_ARGS(db_texts(objects), db_texts(keys)));
}

const FoundOperations *operations_send_find_twins(Db *db, const GPtrArray *request_hashes)
{
    if (request_hashes->len == 0)
        return NULL;
    return (const FoundOperations *)db_send(db, SQL_OPERATIONS_TWINS,
                                            DB_ARGS(db_texts(request_hashes)));
}

GPtrArray *operations_take(const FoundOperations *found)
{
    const DbRows *rows = (const DbRows *)found;
    GPtrArray *operations = g_ptr_array_new_with_free_func((GDestroyNotify)operation_free);
    for (int row = 0; row < db_count(rows); row++)
        g_ptr_array_add(operations, operation_from_row(rows, row));
    return operations;
}

const MatchCheck *operations_send_check(Db *db, const OperationNames *names)
{
    return (const MatchCheck *)db_send(
        db, SQL_OPERATIONS_WOULD_MATCH,
        DB_ARGS(db_texts(names->callers_keys), db_texts(names->followed_objects)));
}

bool operations_would_match(const MatchCheck *check)
{
    return db_get_bool((const DbRows *)check, 0, "would_match");
}

GPtrArray *operations_get(Db *db, const GPtrArray *ids, Error *error)
{
    const DbRows *rows = db_query(db, SQL_OPERATIONS_GET, DB_ARGS(db_texts(ids)), error);
    return rows ? operations_take((const FoundOperations *)rows) : NULL;
}

GPtrArray *operations_due(Db *db, Millis now, int resends, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_OPERATIONS_DUE, DB_ARGS(db_time(now), db_int(resends)), error);
    if (!rows)
        return NULL;
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (int row = 0; row < db_count(rows); row++)
        g_ptr_array_add(ids, g_strdup(db_get_text(rows, row, "id")));
    return ids;
}
