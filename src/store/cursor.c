#include "store/cursor.h"

#include "store/connection.h"

bool db_each_row(Db *db, Statement statement, DbArgs args, DbRowVisitor visitor, Error *error)
{
    db_send(db, statement, args);
    for (bool more = true; more;) {
        const DbRows *rows = db_query(db, SQL_SESSION_FETCH_ROWS, NO_ARGS, error);
        const GPtrArray *items = db_read_all(rows, visitor.size, visitor.read);
        if (!items)
            return false;
        more = items->len > 0;
        EACH (const void, item, items)
            visitor.visit(item, visitor.context);
        g_ptr_array_remove(db->results, (void *)rows);
    }
    return db_query(db, SQL_SESSION_CLOSE_ROWS, NO_ARGS, error) != NULL;
}
