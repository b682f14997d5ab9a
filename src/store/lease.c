#include "store/lease.h"

#include "store/statement.h"

Millis lease_clock(Db *db, Error *error)
{
    const DbRows *clock = db_query(db, SQL_SESSION_NOW, NO_ARGS, error);
    return clock ? db_get_int(clock, 0, "now") : 0;
}

int64_t lease_hold(Db *db, const char *name, const char *holder, Millis term, Error *error)
{
    const DbRows *held =
        db_query(db, SQL_LEASES_HOLD, DB_ARGS(db_text(name), db_text(holder), db_int(term)), error);
    if (!held)
        return -1;
    return db_count(held) > 0 ? db_get_int(held, 0, "fence") : 0;
}

bool lease_release_all(Db *db, const char *holder, Error *error)
{
    return db_query(db, SQL_LEASES_RELEASE, DB_ARGS(db_text(holder)), error) != NULL;
}
