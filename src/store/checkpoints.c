#include "store/checkpoints.h"

#include "store/statement.h"

const CheckpointReceipt *checkpoint_send(Db *db, const Checkpoint *checkpoint, PageCounts counts)
{
    const WindowLease *lease = &checkpoint->lease;
    const Window *next = &checkpoint->step.window;
    const Window *spawned = &checkpoint->step.spawned;
    PageOutline page = checkpoint->page ? *checkpoint->page : (PageOutline){0};
    int64_t from, to;
    if (!window_covered(next, &from, &to))
        from = to = -1;

    g_autoptr(DbTable) row = db_table_new();
    db_table_add(row,
                 DB_ARGS(db_text(lease->import_id), db_int(lease->number), db_int(lease->fence),
                         db_int(checkpoint->from_step), db_text(next->cursor), db_int(next->floor),
                         db_int(next->top), db_int(next->reached), db_bool(next->done),
                         db_int_unless(from, -1), db_int_unless(to, -1), db_bool(checkpoint->page),
                         db_text(page.first_id), db_text(page.last_id), db_int(counts.new),
                         db_int(counts.changed), db_int(counts.unchanged),
                         db_text(checkpoint->step.spawns ? cursor_kind_names[spawned->kind] : NULL),
                         db_int(spawned->from), db_int(spawned->to), db_int(spawned->floor),
                         db_int(spawned->restarts)));
    db_send(db, SQL_IMPORTS_LOCK, DB_ARGS(db_text(lease->import_id)));
    return (const CheckpointReceipt *)db_send_table(db, SQL_IMPORTS_CHECKPOINT, row);
}

int64_t checkpoint_open_windows(const CheckpointReceipt *receipt)
{
    return db_get_int((const DbRows *)receipt, 0, "open_windows");
}

bool checkpoint_read_step(Db *db, const WindowLease *lease, int64_t *step, Error *error)
{
    const DbRows *row = db_query(db, SQL_IMPORTS_READ_CHECKPOINT,
                                 DB_ARGS(db_text(lease->import_id), db_int(lease->number)), error);
    if (!row)
        return false;
    if (db_count(row) == 0 || db_get_int(row, 0, "fence") != lease->fence)
        return fail(error, ERROR_CONFLICT, "The lease on a window of %s has ended.",
                    lease->import_id);
    *step = db_get_int(row, 0, "step");
    return true;
}
