#include "store/migrate.h"
#include "base/log.h"
#include "cli/actions.h"
#include "cli/private_postgres.h"

static Outcome migrate(Invocation *invocation, Error *error)
{
    log_set_level(LOG_WARNING);
    g_autoptr(PrivatePostgres) postgres = NULL;
    if (!private_postgres_start(invocation->config, true, &postgres, error))
        return OUTCOME_ERROR;
    DbPool *pool = db_pool_new(invocation->config->database_url, 1, PLAN_EACH_TIME);
    int applied = db_migrate(pool, error);
    db_pool_free(pool);
    if (applied < 0)
        return OUTCOME_ERROR;
    if (invocation->json)
        say("{\"applied\":%d}", applied);
    else
        say("The schema is up to date. Migrations applied: %d.", applied);
    return OUTCOME_DONE;
}

const Action migrate_actions[] = {
    {"", NULL, "Apply pending migrations, as serve does at start", NULL, migrate, NEEDS_SETTINGS},
    {0}};
