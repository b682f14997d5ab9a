#include "store/statement.h"
#include "store/wire.h"

const GPtrArray *db_read_all(const DbRows *rows, size_t size, DbReadRow read)
{
    if (!rows)
        return NULL;
    for (int row = (int)rows->items->len; row < db_count(rows); row++) {
        void *item = g_malloc0(size);
        read(rows, row, item);
        g_ptr_array_add(rows->items, item);
    }
    return rows->items;
}

const void *db_read_first(const DbRows *rows, size_t size, DbReadRow read)
{
    return db_count(rows) > 0 ? db_read_all(rows, size, read)->pdata[0] : NULL;
}

const void *db_read_found(const DbRows *rows, size_t size, DbReadRow read, const char *noun,
                          const char *id, Error *error)
{
    if (rows && db_count(rows) == 0)
        fail(error, ERROR_NOT_FOUND, "There is no %s %.255s.", noun, id);
    return db_read_first(rows, size, read);
}
