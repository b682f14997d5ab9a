#include "store/money_checks.h"

#include "store/statement.h"

static void read_open(const DbRows *rows, int row, void *item)
{
    *(OpenFinding *)item = (OpenFinding){.id = db_get_text(rows, row, "id"),
                                         .kind = db_get_text(rows, row, "kind"),
                                         .subject = db_get_text(rows, row, "subject"),
                                         .object_id = db_get_text(rows, row, "object_id")};
}

const GPtrArray *money_findings_open(Db *db, const char *account, const GPtrArray *kinds,
                                     Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_CHECKS_OPEN, DB_ARGS(db_text(account), db_texts(kinds)), error);
    return db_read_all(rows, sizeof(OpenFinding), read_open);
}

void money_finding_clear(Db *db, const char *id, const char *reason)
{
    db_send(db, SQL_CHECKS_CLEAR, DB_ARGS(db_text(id), db_text(reason)));
}

bool money_finding_accepted(Db *db, const char *kind, const char *subject, bool *accepted,
                            Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_CHECKS_ACCEPTED, DB_ARGS(db_text(kind), db_text(subject)), error);
    *accepted = db_count(rows) > 0;
    return rows != NULL;
}

static void read_late(const DbRows *rows, int row, void *item)
{
    *(LateMovement *)item = (LateMovement){.id = db_get_text(rows, row, "id"),
                                           .currency = db_get_text(rows, row, "currency"),
                                           .report_id = db_get_text(rows, row, "late_for"),
                                           .net = db_get_int(rows, row, "net")};
}

const GPtrArray *late_movements(Db *db, const char *account, int64_t limit, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_CHECKS_LATE, DB_ARGS(db_text(account), db_int(limit)), error);
    return db_read_all(rows, sizeof(LateMovement), read_late);
}

GPtrArray *accounts_to_check(Db *db, const GPtrArray *kinds, Error *error)
{
    const DbRows *rows = db_query(db, SQL_CHECKS_ACCOUNTS, DB_ARGS(db_texts(kinds)), error);
    GPtrArray *accounts = rows ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (int row = 0; row < db_count(rows); row++)
        g_ptr_array_add(accounts, g_strdup(db_get_text(rows, row, "account")));
    return accounts;
}
