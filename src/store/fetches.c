#include "store/fetches.h"

#include "store/statement.h"

/* Should a worker die, another takes over after this. Should it only be slow, it costs a read. */
#define CLAIM_TERM (10 * SECOND)

/* Long enough for the next read to outrank an event of this second. */
#define ASKED_AGAIN_PAUSE (STRIPE_SKEW + 2 * SECOND)

enum {
    LISTS_AT_ONCE = 100
};

void fetch_send_finished(Db *db, const FinishedFetch *fetch)
{
    db_send(db, SQL_FETCHES_FINISH,
            DB_ARGS(db_text(fetch->account), db_text(fetch->path), db_text(fetch->filters),
                    db_int(fetch->asks), db_time(clock_now() + ASKED_AGAIN_PAUSE)));
}

static void read_claimed(const DbRows *rows, int row, void *item)
{
    *(ClaimedFetch *)item = (ClaimedFetch){
        .finished = {db_get_text(rows, row, "account"), db_get_text(rows, row, "path"),
                     db_get_text(rows, row, "filters"), db_get_int(rows, row, "asks")},
        .type = db_get_text(rows, row, "type"),
        .id = db_get_text(rows, row, "object_id"),
        .purpose = (Purpose)db_get_int(rows, row, "purpose"),
        .for_user = db_get_bool(rows, row, "for_user"),
        .was_seen = db_get_bool(rows, row, "was_seen"),
        .failures = db_get_int(rows, row, "failures")};
}

static const GPtrArray *claim(Db *db, bool lists, Purposes own, Purposes connected, Error *error)
{
    const DbRows *rows = db_query(db, SQL_FETCHES_CLAIM,
                                  DB_ARGS(db_int(lists ? LISTS_AT_ONCE : 1), db_bool(lists),
                                          db_int(CLAIM_TERM), db_int(own), db_int(connected),
                                          db_int(PURPOSE_SCAN), db_int(PURPOSE_FETCH)),
                                  error);
    return db_read_all(rows, sizeof(ClaimedFetch), read_claimed);
}

const GPtrArray *fetch_claim_object(Db *db, Purposes own, Purposes connected, Error *error)
{
    return claim(db, false, own, connected, error);
}

/* A list only becomes an import here, and the budget then applies to that. */
const GPtrArray *fetch_claim_lists(Db *db, Error *error)
{
    return claim(db, true, ALL_PURPOSES, ALL_PURPOSES, error);
}

bool fetch_postpone(Db *db, const FinishedFetch *fetch, Millis due, Error *error)
{
    return db_query(db, SQL_FETCHES_POSTPONE,
                    DB_ARGS(db_text(fetch->account), db_text(fetch->path), db_text(fetch->filters),
                            db_time(due)),
                    error) != NULL;
}

void fetch_send_unlisted(Db *db, const CompleteList *list)
{
    db_send(db, SQL_FETCHES_ADD_UNLISTED,
            DB_ARGS(db_text(list->account), db_text(list->type), db_text(list->path),
                    db_int(list->from), db_int(list->to), db_int(list->version)));
}
