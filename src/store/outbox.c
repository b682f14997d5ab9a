#include "store/outbox.h"

#include "base/crypto.h"
#include "store/statement.h"

static void document_free(void *document)
{
    g_string_free(document, true);
}

GPtrArray *outbox_documents_new(void)
{
    return g_ptr_array_new_with_free_func(document_free);
}

void outbox_add(Db *db, const char *type, const GPtrArray *documents, Millis now)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const GString, document, documents) {
        g_autofree char *id = new_id("msg_");
        db_table_add(
            table, DB_ARGS(db_text(id), db_text(type), db_bytes(bytes_in(document)), db_time(now)));
    }
    db_send_table(db, SQL_OUTBOX_ADD, table);
}

static void read_callback(const DbRows *rows, int row, void *item)
{
    *(Callback *)item = (Callback){.id = db_get_text(rows, row, "id"),
                                   .type = db_get_text(rows, row, "type"),
                                   .data = db_get_text(rows, row, "data"),
                                   .created = db_get_int(rows, row, "created"),
                                   .attempts = db_get_int(rows, row, "attempts")};
}

const GPtrArray *outbox_exchange(Db *db, const GPtrArray *endings, int limit, Millis term,
                                 Error *error)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const CallbackEnding, ending, endings)
        db_table_add(table, DB_ARGS(db_text(ending->id), db_text(ending->problem),
                                    db_time(ending->retry_at)));
    db_send(db, SQL_SESSION_RELAX, NO_ARGS);
    db_send_table(db, SQL_OUTBOX_SETTLE, table);
    const DbRows *due = db_query(db, SQL_OUTBOX_CLAIM, DB_ARGS(db_int(limit), db_int(term)), error);
    return db_read_all(due, sizeof(Callback), read_callback);
}
