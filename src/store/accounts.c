#include "store/accounts.h"

#include "core/read_times.h"
#include "store/statement.h"

void accounts_send_seen(Db *db, const GPtrArray *sightings, Millis now)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const Sighting, sighting, sightings) {
        /* Only what Stripe has shown counts: a caller may name an account that does not exist. */
        if (*sighting->account && !sighting->undated && !sighting->embedded_in)
            db_table_add(table, DB_ARGS(db_text(sighting->account),
                                        db_time(sighting_quiet_since(sighting, now))));
    }
    db_send_table(db, SQL_ACCOUNTS_ADD, table);
    db_send_table(db, SQL_ACCOUNTS_NOTE_ACTIVITY, table);
}
