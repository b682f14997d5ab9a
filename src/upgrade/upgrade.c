#include "upgrade/upgrade.h"

#include "base/log.h"
#include "store/migrate.h"

#include <inttypes.h>

#define PROGRESS_INTERVAL (5 * SECOND)

typedef struct {
    const char *migration;
    bool (*run)(Db *db, const Config *config, Error *error);
} Step;

/* A step runs only when its migration was pending. Steps run in the order of this table. */
static const Step steps[] = {
    /* First, so that no other step works anything out from a value that must not be kept. */
    {"007_blanking.sql", upgrade_blank_stored_data},
    {"006_guards.sql", upgrade_guards},
    {0},
};

static bool run_steps(Db *db, const GPtrArray *applied, const void *config, Error *error)
{
    for (const Step *step = steps; step->migration; step++) {
        bool due = g_ptr_array_find_with_equal_func((GPtrArray *)applied, step->migration,
                                                    g_str_equal, NULL);
        if (due && !step->run(db, config, error))
            return false;
    }
    return true;
}

int upgrade_database(DbPool *pool, const Config *config, Error *error)
{
    return db_migrate(pool, run_steps, config, error);
}

static void log_progress(const char *message, Statement statement, int64_t rows)
{
    g_autofree char *count = g_strdup_printf("%" PRId64, rows);
    log_info(message, "step", db_statement_name(statement), "rows", count);
}

bool upgrade_each_batch(Db *db, Statement statement, UpgradeBatch visit, const void *context,
                        Error *error)
{
    int64_t done = 0;
    Millis logged_at = clock_steady();
    db_send(db, statement, NO_ARGS);
    for (;;) {
        const DbRows *rows = db_query(db, SQL_UPGRADE_FETCH, NO_ARGS, error);
        if (!rows)
            return false;
        if (db_count(rows) == 0)
            break;
        done += db_count(rows);
        visit(db, rows, context);
        if (!db_sync(db, error))
            return false;
        db_forget(db);
        if (clock_steady() - logged_at >= PROGRESS_INTERVAL) {
            log_progress("upgrading stored rows", statement, done);
            logged_at = clock_steady();
        }
    }
    if (done > 0)
        log_progress("upgraded stored rows", statement, done);
    return db_query(db, SQL_UPGRADE_CLOSE, NO_ARGS, error) != NULL;
}
