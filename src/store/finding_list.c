#include "store/finding_list.h"

#include "store/finding_rows.h"

void finding_read_row(const DbRows *rows, int row, void *item)
{
    *(StoredFinding *)item = (StoredFinding){.id = db_get_text(rows, row, "id"),
                                             .kind = db_get_text(rows, row, "kind"),
                                             .message = db_get_text(rows, row, "message"),
                                             .operation_id = db_get_text(rows, row, "operation_id"),
                                             .object_id = db_get_text(rows, row, "object_id"),
                                             .created = db_get_int(rows, row, "created"),
                                             .decided_at = db_get_int(rows, row, "decided_at"),
                                             .decided_by = db_get_text(rows, row, "decided_by"),
                                             .reason = db_get_text(rows, row, "reason")};
}

const GPtrArray *finding_list(Db *db, const FindingFilter *filter, ListPage page, Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_FINDINGS_LIST,
                 DB_ARGS(db_int(page.limit), db_text(page.after_id), db_text(filter->kind),
                         db_text(filter->operation_id), db_want(filter->open)),
                 error);
    return db_read_all(rows, sizeof(StoredFinding), finding_read_row);
}

const StoredFinding *finding_get(Db *db, const char *id, Error *error)
{
    const DbRows *rows = db_query(db, SQL_FINDINGS_GET, DB_ARGS(db_text(id)), error);
    return db_read_found(rows, sizeof(StoredFinding), finding_read_row, "finding", id, error);
}
