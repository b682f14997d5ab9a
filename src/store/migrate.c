#include "store/migrate.h"

#include "base/asset.h"
#include "base/log.h"
#include "store/statement.h"

extern const Asset migrations[];

static const DbRows *lock_and_list(Db *db, Error *error)
{
    db_set_patience(db, HOUR);
    db_begin(db);
    db_send(db, SQL_MIGRATIONS_LOCK, NO_ARGS);
    const DbRows *found = db_query(db, SQL_MIGRATIONS_EXIST, NO_ARGS, error);
    if (!found)
        return NULL;
    /* Asked first, so that a role that may not create schemas can start once another has. */
    if (!db_get_bool(found, 0, "has_schema"))
        db_send(db, SQL_MIGRATIONS_CREATE_SCHEMA, NO_ARGS);
    if (!db_get_bool(found, 0, "has_table"))
        db_send(db, SQL_MIGRATIONS_CREATE_TABLE, NO_ARGS);
    return db_query(db, SQL_MIGRATIONS_LIST, NO_ARGS, error);
}

/* NULL if the database has one that this binary lacks. */
static const Asset *first_pending(const DbRows *applied, Error *error)
{
    const Asset *next = migrations;
    for (int row = 0; row < db_count(applied); row++, next++) {
        const char *name = db_get_text(applied, row, "name");
        if (!same(name, next->name)) {
            fail(error, ERROR_CONFLICT,
                 "The database has migration %s, which Closeout " CLOSEOUT_VERSION
                 " does not know. Run the newer Closeout that applied it.",
                 name);
            return NULL;
        }
    }
    return next;
}

int db_pending_migrations(Db *db, Error *error)
{
    const DbRows *found = db_query(db, SQL_MIGRATIONS_EXIST, NO_ARGS, error);
    bool begun = found && db_get_bool(found, 0, "has_table");
    const DbRows *applied = begun ? db_query(db, SQL_MIGRATIONS_LIST, NO_ARGS, error) : NULL;
    const Asset *next = found && (applied || !begun) ? first_pending(applied, error) : NULL;
    if (!next)
        return -1;
    int count = 0;
    while (next[count].name)
        count++;
    return count;
}

int db_migrate(DbPool *pool, AfterMigrations after, const void *context, Error *error)
{
    g_autoptr(Db) db = db_acquire(pool, error);
    const DbRows *applied = db ? lock_and_list(db, error) : NULL;
    const Asset *next = applied ? first_pending(applied, error) : NULL;
    if (!next)
        return -1;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (; next->name; next++) {
        g_ptr_array_add(names, (void *)next->name);
        log_info("migrating", "migration", next->name);
        if (!db_run_script(db, next->content.data, error) ||
            !db_query(db, SQL_MIGRATIONS_ADD, DB_ARGS(db_text(next->name)), error))
            return -1;
    }
    return after(db, names, context, error) && db_commit(db, error) ? (int)names->len : -1;
}
