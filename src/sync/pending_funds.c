#include "sync/pending_funds.h"

#include "store/schedules.h"
#include "stripe/paging.h"
#include "sync/imports.h"

bool pending_funds_reread(const Config *config, Db *db, const char *account, Error *error)
{
    const char *path = resource_of_type("balance_transaction")->path;
    Millis now = clock_now();
    /* Half the pause, so that a re-list that ends a moment sooner than the last is not skipped. */
    Millis checked_by = now - config->import_every / 2;
    db_set_patience(db, MINUTE);
    db_begin(db);
    const GPtrArray *ranges = schedule_take_due_funds(
        db, &(FundsQuery){account, path, now, checked_by, MAX_PAGE_SIZE}, error);
    if (!ranges)
        return false;
    EACH (const SecondRange, range, ranges) {
        ImportPlan plan = {.purpose = PURPOSE_SCHEDULED,
                           .account = account,
                           .path = path,
                           .from = range->from,
                           .to = range->to};
        g_free(import_send(db, &plan, now));
    }
    return db_commit(db, error);
}
