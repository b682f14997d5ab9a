#include "commit/findings.h"

#include "base/crypto.h"
#include "base/log.h"
#include "base/metrics.h"

const DbRows *findings_send(const Config *config, Db *db, const GPtrArray *findings, Millis now)
{
    g_autoptr(DbTable) table = db_table_new();
    EACH (const Finding, finding, findings) {
        g_autofree char *id = new_id("fnd_");
        db_table_add(table, DB_ARGS(db_text(id), db_text(finding_kind_names[finding->kind]),
                                    db_text(finding->operation_id), db_text(finding->subject),
                                    db_text(finding->object_id), db_text(finding->message),
                                    db_time(now), db_bool(config->notify_url != NULL)));
    }
    return db_send_table(db, SQL_FINDINGS_RAISE, table);
}

void findings_announce(const DbRows *raised)
{
    for (int row = 0; row < db_count(raised); row++) {
        const char *kind =
            finding_kind_names[name_index(finding_kind_names, G_N_ELEMENTS(finding_kind_names),
                                          db_get_text(raised, row, "kind"))];
        metrics_add(METRIC_FINDINGS, kind, 1);
        log_warning("finding", "finding", db_get_text(raised, row, "id"), "kind", kind, "operation",
                    db_get_text(raised, row, "operation_id"), "detail",
                    db_get_text(raised, row, "message"));
    }
}
