#include "store/coverage.h"

#include "store/statement.h"

static void read_gap(const DbRows *rows, int row, void *item)
{
    *(SecondRange *)item =
        (SecondRange){db_get_int(rows, row, "from_second"), db_get_int(rows, row, "to_second")};
}

const GPtrArray *coverage_list_gaps(Db *db, const ListStretch *stretch, const GPtrArray *passes,
                                    Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_COVERAGE_GAPS,
                 DB_ARGS(db_text(stretch->account), db_text(stretch->path), db_texts(passes),
                         db_int(stretch->seconds.from), db_int(stretch->seconds.to)),
                 error);
    return db_read_all(rows, sizeof(SecondRange), read_gap);
}

bool coverage_sum_report_reads(Db *db, const ListStretch *stretch, Millis since, ReportReads *reads,
                               Error *error)
{
    const DbRows *row = db_query(db, SQL_COVERAGE_REPORT_READS,
                                 DB_ARGS(db_text(stretch->account), db_text(stretch->path),
                                         db_int(stretch->seconds.from), db_int(stretch->seconds.to),
                                         db_time(since)),
                                 error);
    if (row)
        *reads = (ReportReads){.running = db_get_bool(row, 0, "running"),
                               .objects = db_get_int(row, 0, "objects"),
                               .last_ended = db_get_int(row, 0, "last_ended"),
                               .refusal = db_get_text(row, 0, "refusal"),
                               .trouble = db_get_text(row, 0, "trouble")};
    return row != NULL;
}

bool coverage_find_activity(Db *db, const char *account, const GPtrArray *object_types,
                            SecondRange seconds, bool *active, Error *error)
{
    const DbRows *row = db_query(
        db, SQL_COVERAGE_ACTIVITY,
        DB_ARGS(db_text(account), db_texts(object_types), db_int(seconds.from), db_int(seconds.to)),
        error);
    if (row)
        *active = db_get_bool(row, 0, "active");
    return row != NULL;
}

Millis coverage_first_seen(Db *db, const char *account, Error *error)
{
    const DbRows *row = db_query(db, SQL_COVERAGE_FIRST_SEEN, DB_ARGS(db_text(account)), error);
    return row ? db_get_int(row, 0, "first_seen") : 0;
}
