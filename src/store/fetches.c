#include "store/fetches.h"

#include "core/version.h"

/* Long enough for the next read to outrank an event of this second. */
#define ASKED_AGAIN_PAUSE (STRIPE_SKEW + 2 * SECOND)

void fetch_send_finished(Db *db, const FinishedFetch *fetch)
{
    db_send(db, SQL_FETCHES_FINISH,
            DB_ARGS(db_text(fetch->account), db_text(fetch->path), db_text(fetch->filters),
                    db_int(fetch->asks), db_time(clock_now() + ASKED_AGAIN_PAUSE)));
}
