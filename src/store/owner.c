#include "store/owner.h"

#include "store/statement.h"

static void read_owner(const DbRows *rows, int row, void *item)
{
    *(Owner *)item =
        (Owner){db_get_bool(rows, row, "livemode"), db_get_text(rows, row, "account_id")};
}

static void read_installation(const DbRows *rows, int row, void *item)
{
    Installation *installation = item;
    read_owner(rows, row, &installation->owner);
    installation->seed = db_get_text(rows, row, "seed");
    installation->fsync = db_get_bool(rows, row, "fsync");
}

const Installation *owner_claim(Db *db, Owner claimant, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_INSTALLATION_CLAIM,
                 DB_ARGS(db_bool(claimant.livemode), db_text(claimant.account_id)), error);
    return db_read_first(rows, sizeof(Installation), read_installation);
}

const Owner *owner_read(Db *db)
{
    /* Before the first migration there is no such table, and the statement fails. */
    Error ignored = {0};
    const DbRows *rows = db_query(db, SQL_INSTALLATION_OWNER, NO_ARGS, &ignored);
    return db_read_first(rows, sizeof(Owner), read_owner);
}
