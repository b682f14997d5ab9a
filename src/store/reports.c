#include "store/reports.h"

#include "store/statement.h"

static void read_snapshot(const DbRows *rows, int row, void *item)
{
    *(Snapshot *)item = (Snapshot){.owner = {.livemode = db_get_bool(rows, row, "livemode"),
                                             .account_id = db_get_text(rows, row, "account_id")},
                                   .now = db_get_int(rows, row, "now")};
}

const Snapshot *report_snapshot(Db *db, Millis patience, Error *error)
{
    db_set_patience(db, patience);
    db_begin_snapshot(db);
    const DbRows *rows = db_query(db, SQL_REPORTS_OPEN, DB_ARGS(db_int(patience)), error);
    return db_read_first(rows, sizeof(Snapshot), read_snapshot);
}

bool report_insert(Db *db, const StoredReport *report, const GPtrArray *channels, Error *error)
{
    const DbRows *added =
        db_query(db, SQL_REPORTS_ADD,
                 DB_ARGS(db_text(report->id), db_text(report->schedule), db_text(report->account),
                         db_time(report->period.from), db_time(report->period.to),
                         db_text(report->timezone), db_time(report->created),
                         db_bool(report->blocker_count == 0), db_int(report->blocker_count),
                         db_int(report->position), db_text(report->model), db_texts(channels)),
                 error);
    return added && (db_count(added) > 0 ||
                     fail(error, ERROR_CONTENDED, "Another replica has written this report."));
}

static void read_report(const DbRows *rows, int row, void *item)
{
    *(StoredReport *)item = (StoredReport){
        .id = db_get_text(rows, row, "id"),
        .schedule = db_get_text(rows, row, "schedule"),
        .account = db_get_text(rows, row, "account"),
        .timezone = db_get_text(rows, row, "timezone"),
        .period = {db_get_int(rows, row, "period_from"), db_get_int(rows, row, "period_to")},
        .created = db_get_int(rows, row, "created"),
        .blocker_count = db_get_int(rows, row, "blocker_count"),
        .position = db_get_int(rows, row, "position"),
        .model = db_get_text(rows, row, "model")};
}

const StoredReport *report_get(Db *db, const char *id, Error *error)
{
    const DbRows *rows = db_query(db, SQL_REPORTS_GET, DB_ARGS(db_text(id)), error);
    return db_read_found(rows, sizeof(StoredReport), read_report, "report", id, error);
}

const GPtrArray *report_list(Db *db, const char *schedule, const char *account, ListPage page,
                             Error *error)
{
    const DbRows *rows = db_query(
        db, SQL_REPORTS_LIST,
        DB_ARGS(db_int(page.limit), db_text(page.after_id), db_text(schedule), db_text(account)),
        error);
    return db_read_all(rows, sizeof(StoredReport), read_report);
}

Millis report_next_period(Db *db, const char *schedule, Millis otherwise, Error *error)
{
    const DbRows *next = db_query(db, SQL_REPORTS_NEXT_PERIOD,
                                  DB_ARGS(db_text(schedule), db_time(otherwise)), error);
    return next ? db_get_int(next, 0, "period_from") : 0;
}

static void read_delivery(const DbRows *rows, int row, void *item)
{
    *(ReportDelivery *)item =
        (ReportDelivery){.report_id = db_get_text(rows, row, "report_id"),
                         .channel = db_get_text(rows, row, "channel"),
                         .last_error = db_get_text(rows, row, "last_error"),
                         .model = db_get_text(rows, row, "model"),
                         .attempts = db_get_int(rows, row, "attempts"),
                         .delivered_at = db_get_int(rows, row, "delivered_at")};
}

const GPtrArray *report_deliveries(Db *db, const GPtrArray *ids, Error *error)
{
    const DbRows *rows = db_query(db, SQL_REPORTS_DELIVERIES, DB_ARGS(db_texts(ids)), error);
    return db_read_all(rows, sizeof(ReportDelivery), read_delivery);
}

const ReportDelivery *report_claim_delivery(Db *db, const GPtrArray *channels, Millis term,
                                            Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_REPORTS_CLAIM_DELIVERY, DB_ARGS(db_texts(channels), db_int(term)), error);
    return db_read_first(rows, sizeof(ReportDelivery), read_delivery);
}

bool report_settle_delivery(Db *db, const ReportDelivery *delivery, Millis retry_at, Error *error)
{
    return db_query(db, SQL_REPORTS_SETTLE_DELIVERY,
                    DB_ARGS(db_text(delivery->report_id), db_text(delivery->channel),
                            db_text(delivery->last_error), db_time(retry_at)),
                    error) != NULL;
}

static void read_sign_off(const DbRows *rows, int row, void *item)
{
    *(SignOff *)item = (SignOff){.report_id = db_get_text(rows, row, "report_id"),
                                 .by = db_get_text(rows, row, "signed_by"),
                                 .report_sha256 = db_get_text(rows, row, "report_sha256"),
                                 .items_sha256 = db_get_text(rows, row, "items_sha256"),
                                 .note = db_get_text(rows, row, "note"),
                                 .at = db_get_int(rows, row, "signed_at")};
}

const GPtrArray *report_sign_offs(Db *db, const GPtrArray *ids, Error *error)
{
    const DbRows *rows = db_query(db, SQL_REPORTS_SIGN_OFFS, DB_ARGS(db_texts(ids)), error);
    return db_read_all(rows, sizeof(SignOff), read_sign_off);
}

static void read_news(const DbRows *rows, int row, void *item)
{
    *(ReportNews *)item =
        (ReportNews){db_get_text(rows, row, "transaction_id"), db_get_text(rows, row, "finding_id"),
                     db_get_text(rows, row, "operation_id")};
}

const ReportNews *report_news(Db *db, const char *id, Error *error)
{
    const DbRows *rows = db_query(db, SQL_REPORTS_SINCE_WRITTEN, DB_ARGS(db_text(id)), error);
    return db_read_found(rows, sizeof(ReportNews), read_news, "report", id, error);
}

void report_sign(Db *db, const SignOff *sign_off)
{
    db_send(db, SQL_REPORTS_SIGN,
            DB_ARGS(db_text(sign_off->report_id), db_text(sign_off->by), db_text(sign_off->note),
                    db_text(sign_off->report_sha256), db_text(sign_off->items_sha256)));
}

static void read_repair(const DbRows *rows, int row, void *item)
{
    *(GapRepair *)item = (GapRepair){.path = db_get_text(rows, row, "path"),
                                     .import_id = db_get_text(rows, row, "import_id"),
                                     .error = db_get_text(rows, row, "error"),
                                     .running = db_get_bool(rows, row, "running")};
}

const GPtrArray *report_gap_repairs(Db *db, const char *account, const GPtrArray *paths,
                                    Error *error)
{
    const DbRows *rows =
        db_query(db, SQL_REPORTS_REPAIRS, DB_ARGS(db_text(account), db_texts(paths)), error);
    return db_read_all(rows, sizeof(GapRepair), read_repair);
}
