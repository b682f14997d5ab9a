#include "store/recovery.h"

#include "core/facts.h"
#include "store/statement.h"

/* A read has to begin well inside Stripe's 30 days to count as coverage. */
#define READABLE_HISTORY (EVENT_HISTORY - HOUR)

void recovery_send_notice(Db *db)
{
    db_send(db, SQL_RECOVERY_NOTICE, DB_ARGS(db_int(RECOVERY_MARGIN / SECOND)));
}

const LaggingAccounts *recovery_send_find_lagging(Db *db, const GPtrArray *accounts)
{
    return (const LaggingAccounts *)db_send(
        db, SQL_RECOVERY_LAGGING, DB_ARGS(db_texts(accounts), db_int(READABLE_HISTORY / SECOND)));
}

static void read_lagging(const DbRows *rows, int row, void *item)
{
    *(LaggingAccount *)item =
        (LaggingAccount){.account = db_get_text(rows, row, "account"),
                         .from = db_get_int(rows, row, "from_second"),
                         .to = db_get_int(rows, row, "to_second"),
                         .is_being_read = db_get_bool(rows, row, "being_read"),
                         .now = db_get_int(rows, row, "now")};
}

const GPtrArray *recovery_lagging(const LaggingAccounts *found)
{
    return db_read_all((const DbRows *)found, sizeof(LaggingAccount), read_lagging);
}

const ForgottenOperations *recovery_send_find_forgotten(Db *db, const GPtrArray *traces)
{
    g_autoptr(GPtrArray) families = g_ptr_array_new();
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    g_autoptr(GPtrArray) own_keys = g_ptr_array_new();
    g_autoptr(GPtrArray) invented_keys = g_ptr_array_new();
    EACH (const Traces, call, traces) {
        g_ptr_array_add(families, (char *)call->family);
        g_ptr_array_add(accounts, (char *)call->account);
        g_ptr_array_add(own_keys, (char *)call->own_key);
        g_ptr_array_add(invented_keys, (char *)call->invented_key);
    }
    return (const ForgottenOperations *)db_send(db, SQL_RECOVERY_FORGOTTEN,
                                                DB_ARGS(db_texts(families), db_texts(accounts),
                                                        db_texts(own_keys),
                                                        db_texts(invented_keys)));
}

static void read_forgotten(const DbRows *rows, int row, void *item)
{
    *(Forgotten *)item = (Forgotten){db_get_text(rows, row, "id"), db_get_text(rows, row, "key"),
                                     db_get_int(rows, row, "first_seen")};
}

const GPtrArray *recovery_forgotten(const ForgottenOperations *found)
{
    return db_read_all((const DbRows *)found, sizeof(Forgotten), read_forgotten);
}
