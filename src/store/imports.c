#include "store/imports.h"

#include "store/lease.h"
#include "store/statement.h"

const char *const import_failure_names[] = {NULL, "refused", "account_gone", "stuck"};

void import_send_new(Db *db, const Import *import, const Window *windows, size_t count)
{
    g_autoptr(DbTable) row = db_table_new();
    db_table_add(row, DB_ARGS(db_text(import->id), db_text(purpose_names[import->purpose]),
                              db_text(import->account), db_text(import->path),
                              db_text(import->filters), db_text(import->parent_id),
                              db_int(import->from), db_int(import->to), db_int(import->page_size),
                              db_bool(import->children), db_bool(import->repairs_gap),
                              db_time(import->began), db_int((int64_t)count)));
    g_autoptr(DbTable) table = db_table_new();
    for (size_t i = 0; i < count; i++) {
        const Window *window = &windows[i];
        db_table_add(table,
                     DB_ARGS(db_text(import->id), db_int((int64_t)i + 1), db_text(window->path),
                             db_text(window->filters), db_text(cursor_kind_names[window->kind]),
                             db_bool(window->timed), db_bool(window->covers), db_int(window->from),
                             db_int(window->to), db_int(window->restarts), db_text(window->cursor),
                             db_int(window->floor), db_int(import->purpose),
                             db_bool(*import->account)));
    }
    db_send_table(db, SQL_IMPORTS_CREATE, row);
    db_send_table(db, SQL_IMPORTS_ADD_WINDOWS, table);
}

static Purpose purpose_in(const DbRows *rows, int row)
{
    return name_index(purpose_names, PURPOSE_COUNT, db_get_text(rows, row, "purpose"));
}

static ImportState state_in(const DbRows *rows, int row)
{
    return name_index(import_state_names, G_N_ELEMENTS(import_state_names),
                      db_get_text(rows, row, "state"));
}

bool import_lock(Db *db, const char *id, Purpose *purpose, ImportState *state, Error *error)
{
    const DbRows *row = db_query(db, SQL_IMPORTS_LOCK, DB_ARGS(db_text(id)), error);
    if (!row)
        return false;
    if (db_count(row) == 0)
        return fail(error, ERROR_NOT_FOUND, "There is no import %.255s.", id);
    *purpose = purpose_in(row, 0);
    *state = state_in(row, 0);
    return true;
}

/* A lease on window 0 stands for no lease. */
static void send_state(Db *db, const WindowLease *lease, ImportState state, ImportFailure failure,
                       const char *message)
{
    db_send(db, SQL_IMPORTS_SET_STATE,
            DB_ARGS(db_text(lease->import_id), db_text(import_state_names[state]),
                    db_text(import_failure_names[failure]), db_text(message),
                    db_int_unless(lease->number, 0), db_int(lease->fence)));
}

void import_send_state(Db *db, const char *id, ImportState state)
{
    send_state(db, &(WindowLease){.import_id = id}, state, FAILURE_NONE, NULL);
}

bool import_end(Db *db, const WindowLease *lease, ImportFailure failure, const char *message,
                Error *error)
{
    db_send(db, SQL_IMPORTS_LOCK, DB_ARGS(db_text(lease->import_id)));
    send_state(db, lease, failure ? IMPORT_FAILED : IMPORT_COMPLETE, failure, message);
    return db_sync(db, error);
}

static Import import_in(const DbRows *rows, int row)
{
    return (Import){.id = db_get_text(rows, row, "id"),
                    .account = db_get_text(rows, row, "account"),
                    .path = db_get_text(rows, row, "path"),
                    .filters = db_get_text(rows, row, "filters"),
                    .parent_id = db_get_text(rows, row, "parent_id"),
                    .purpose = purpose_in(rows, row),
                    .from = db_get_int(rows, row, "from_second"),
                    .to = db_get_int(rows, row, "to_second"),
                    .page_size = db_get_int(rows, row, "page_size"),
                    .children = db_get_bool(rows, row, "children"),
                    .repairs_gap = db_get_bool(rows, row, "repairs_gap"),
                    .began = db_get_int(rows, row, "created")};
}

static void read_ended(const DbRows *rows, int row, void *item)
{
    int failure = name_index(import_failure_names, G_N_ELEMENTS(import_failure_names),
                             db_get_text(rows, row, "failure"));
    *(EndedImport *)item = (EndedImport){.import = import_in(rows, row),
                                         .complete = state_in(rows, row) == IMPORT_COMPLETE,
                                         .covers = db_get_bool(rows, row, "covers"),
                                         .failure = MAX(failure, FAILURE_NONE),
                                         .error = db_get_text(rows, row, "last_error"),
                                         .top = db_get_int(rows, row, "top_second"),
                                         .pages = db_get_int(rows, row, "pages"),
                                         .objects = db_get_int(rows, row, "objects")};
}

const GPtrArray *import_list_ended(Db *db, Error *error)
{
    return db_read_all(db_query(db, SQL_IMPORTS_FINISHED, NO_ARGS, error), sizeof(EndedImport),
                       read_ended);
}

bool import_conclude(Db *db, const char *id, Error *error)
{
    return db_query(db, SQL_IMPORTS_CONCLUDE, DB_ARGS(db_text(id)), error) != NULL;
}

static Window window_in(const DbRows *rows, int row)
{
    return (Window){.path = db_get_text(rows, row, "window_path"),
                    .filters = db_get_text(rows, row, "window_filters"),
                    .kind = name_index(cursor_kind_names, G_N_ELEMENTS(cursor_kind_names),
                                       db_get_text(rows, row, "kind")),
                    .timed = db_get_bool(rows, row, "timed"),
                    .covers = db_get_bool(rows, row, "covers"),
                    .from = db_get_int(rows, row, "window_from"),
                    .to = db_get_int(rows, row, "window_to"),
                    .restarts = db_get_int(rows, row, "restarts"),
                    .cursor = db_get_text(rows, row, "cursor"),
                    .step = db_get_int(rows, row, "step"),
                    .floor = db_get_int(rows, row, "floor_second"),
                    .top = db_get_int(rows, row, "top_second"),
                    .reached = db_get_int(rows, row, "reached_second")};
}

static void read_claimed(const DbRows *rows, int row, void *item)
{
    *(ClaimedWindow *)item =
        (ClaimedWindow){.import = import_in(rows, row),
                        .lease = {db_get_text(rows, row, "id"), db_get_int(rows, row, "number"),
                                  db_get_int(rows, row, "fence")},
                        .window = window_in(rows, row),
                        .open_windows = db_get_int(rows, row, "open_windows"),
                        .failures = db_get_int(rows, row, "failures")};
}

bool window_claim(Db *db, Purposes own, Purposes connected, const ClaimedWindow **claimed,
                  Error *error)
{
    const DbRows *row = db_query(db, SQL_IMPORTS_CLAIM,
                                 DB_ARGS(db_int(own), db_int(connected), db_int(LEASE_TERM),
                                         db_int(FIRST_BULK_PURPOSE), db_int(PURPOSE_EVENTS)),
                                 error);
    *claimed = db_read_first(row, sizeof(ClaimedWindow), read_claimed);
    return row != NULL;
}

bool window_release(Db *db, const WindowLease *lease, Millis pause, const char *problem,
                    Error *error)
{
    return db_query(db, SQL_IMPORTS_RELEASE,
                    DB_ARGS(db_text(lease->import_id), db_int(lease->number), db_int(lease->fence),
                            db_int(pause), db_text(problem)),
                    error) != NULL;
}

void window_send_renewals(Db *db, const GPtrArray *leases)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const WindowLease, lease, leases)
        db_table_add(table, DB_ARGS(db_text(lease->import_id), db_int(lease->number),
                                    db_int(lease->fence), db_int(LEASE_TERM)));
    db_send_table(db, SQL_IMPORTS_RENEW, table);
}
