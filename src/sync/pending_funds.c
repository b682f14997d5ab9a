#include "sync/pending_funds.h"

#include "stripe/paging.h"
#include "sync/imports.h"

bool pending_funds_reread(Service *service, Db *db, const char *account, Error *error)
{
    const char *path = resource_of_type("balance_transaction")->path;
    Millis now = clock_now();
    /* Half the pause, so that a re-list that ends a moment sooner than the last is not skipped. */
    Millis checked_by = now - service->config->import_every / 2;
    db_set_patience(db, MINUTE);
    db_begin(db);
    const DbRows *ranges = db_query(db, SQL_SCHEDULES_FUNDS_DUE,
                                    DB_ARGS(db_text(account), db_text(path), db_time(now),
                                            db_time(checked_by), db_int(MAX_PAGE_SIZE)),
                                    error);
    for (int row = 0; row < db_count(ranges); row++) {
        ImportPlan plan = {.purpose = PURPOSE_SCHEDULED,
                           .account = account,
                           .path = path,
                           .from = db_get_int(ranges, row, "from_second"),
                           .to = db_get_int(ranges, row, "to_second")};
        g_free(import_send(db, &plan, now));
    }
    return ranges && db_commit(db, error);
}
