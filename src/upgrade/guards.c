/* Gives the operations that 0.1.0 stored the fields that the guards need. Each keeps its state, its
 * result and its version. */
#include "base/json.h"
#include "core/facts.h"
#include "store/operations.h"
#include "store/upgrade.h"
#include "stripe/call.h"
#include "stripe/describe.h"
#include "upgrade/steps.h"

static void describe_again(Operation *stored)
{
    g_autoptr(cJSON) params = json_parse(bytes_of(stored->params));
    g_autoptr(Operation) today = operation_copy_request(stored);
    call_describe(today, params, NULL);
    stored->moves_money = today->moves_money;
    g_autofree char *request_hash = stored->moves_money ? call_request_hash(stored) : NULL;
    stored->request_hash = operation_keep(stored, request_hash);
    /* 0.1.0 took some creates for actions, such as a refund under its charge, and sent no stamp. */
    if (today->kind != stored->kind || !same(today->expected_type, stored->expected_type))
        return;
    stored->payable = today->payable;
    stored->confirms = today->confirms;
    stored->repeat = today->repeat;
    if (!stored->target_id)
        stored->target_id = operation_keep(stored, today->target_id);
}

static void upgrade_batch(Db *db, const GPtrArray *rows, const void *context G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) operations = g_ptr_array_new();
    EACH (const UpgradeOperation, row, rows) {
        describe_again(row->operation);
        if (row->replacement)
            describe_again(row->replacement);
        operation_upgraded(row->operation, row->replacement);
        g_ptr_array_add(operations, row->operation);
    }
    operations_rewrite(db, operations);
}

bool upgrade_guards(Db *db, const Config *config, Error *error)
{
    return upgrade_each_batch(db, UPGRADE_OPERATIONS, upgrade_batch, config, error);
}
