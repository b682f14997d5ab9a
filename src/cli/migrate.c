#include "base/log.h"
#include "cli/actions.h"
#include "host/private_postgres.h"
#include "upgrade/upgrade.h"

static Outcome migrate(Invocation *invocation, Error *error)
{
    log_set_level(LOG_WARNING);
    g_autoptr(PrivatePostgres) postgres = NULL;
    if (!private_postgres_start(invocation->config, true, &postgres, error))
        return OUTCOME_ERROR;
    DbPool *pool = db_pool_new(invocation->config->database_url, 1, PLAN_EACH_TIME);
    /* An upgrade that rewrites stored rows can take minutes, so a person sees its progress. */
    log_set_level(invocation->json ? LOG_WARNING : LOG_INFO);
    int applied = upgrade_database(pool, invocation->config, error);
    log_set_level(LOG_WARNING);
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
