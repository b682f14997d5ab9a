#include "store/timeline_list.h"

#include "store/statement.h"

static void read_item(const DbRows *rows, int row, void *item)
{
    *(TimelineItem *)item = (TimelineItem){.position = db_get_int(rows, row, "position"),
                                           .kind = db_get_text(rows, row, "kind"),
                                           .at = db_get_int(rows, row, "at"),
                                           .state = db_get_text(rows, row, "state"),
                                           .result = db_get_text(rows, row, "result"),
                                           .detail = db_get_text(rows, row, "detail")};
}

const GPtrArray *timeline_list(Db *db, const char *operation_id, ListPage page, Error *error)
{
    const DbRows *rows = db_query(
        db, SQL_TIMELINE_LIST,
        DB_ARGS(db_text(operation_id), db_int(page.limit), db_int(page.after_number)), error);
    return db_read_all(rows, sizeof(TimelineItem), read_item);
}
