/* Brings back the operations that a restore has forgotten. Stripe's events still carry their ids,
 * and an id follows from its reference, so they are found when that reference is next used. */
#include "access/identity.h"
#include "base/json_write.h"
#include "commit/batch.h"
#include "core/admission.h"
#include "core/naming.h"
#include "sync/recovery.h"

static char *family_of(const Batch *batch, const Operation *call)
{
    return naming_family(identity_credentials(batch->service->identity)->tenant.seed,
                         call->reference);
}

static bool goes_under_its_own_key(const Operation *call)
{
    return call->way == WAY_GATEWAY && call->callers_key && !call->supersedes;
}

Forgotten batch_ask_forgotten(Batch *batch, const GPtrArray *calls)
{
    if (calls->len == 0)
        return (Forgotten){0};
    g_autoptr(GPtrArray) families = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    g_autoptr(GPtrArray) distinct_accounts = g_ptr_array_new();
    EACH (const Operation, call, calls) {
        g_ptr_array_add(families, family_of(batch, call));
        g_ptr_array_add(keys, goes_under_its_own_key(call) ? (char *)call->idempotency_key : NULL);
        g_ptr_array_add(accounts, (char *)call->account);
        if (!g_ptr_array_find_with_equal_func(distinct_accounts, call->account, g_str_equal, NULL))
            g_ptr_array_add(distinct_accounts, (char *)call->account);
    }
    const DbRows *behind = recovery_send_behind(batch->db, distinct_accounts);
    return (Forgotten){behind,
                       db_send(batch->db, SQL_RECOVERY_FORGOTTEN,
                               DB_ARGS(db_texts(families), db_texts(keys), db_texts(accounts)))};
}

bool batch_is_behind(const Batch *batch, const char *account)
{
    return g_ptr_array_find_with_equal_func(batch->behind, account, g_str_equal, NULL);
}

static bool key_is_taken(const Batch *batch, const Operation *call)
{
    EACH (const Operation, known, batch->operations) {
        if (same(known->idempotency_key, call->idempotency_key) &&
            same(known->account, call->account))
            return true;
    }
    return false;
}

/* The forgotten request is taken to be like `call`. Its parameters are known only if `call` is a
 * repeat of that very generation. */
static Operation *stand_in(const Operation *call, const char *family, int64_t generation,
                           const Operation *latest, Millis now)
{
    Operation *operation = operation_copy_request(call);
    g_autofree char *id = naming_id(family, generation);
    g_autofree char *previous = generation > 0 ? naming_id(family, generation - 1) : NULL;
    operation->id = operation_keep(operation, id);
    operation->generation = generation;
    operation->supersedes = operation_keep(
        operation, latest && latest->generation == generation - 1 ? latest->id : previous);
    operation->created = now;
    operation->body = operation->secrets_hash = operation->given_key = NULL;
    operation->target_before = NULL;
    if (generation > 0 || !goes_under_its_own_key(call)) {
        operation->idempotency_key = operation->id;
        operation->callers_key = false;
    }
    if (g_strcmp0(operation->supersedes, call->supersedes) != 0) {
        operation->params = "{}";
        operation->request_hash = NULL;
    }
    return operation;
}

static void restore_reference(Batch *batch, const Operation *call, const DbRows *forgotten,
                              GPtrArray *restored)
{
    g_autofree char *family = family_of(batch, call);
    /* A caller who records it under its old id gives its whole request. */
    if (call->has_callers_id && naming_generation(family, call->id) >= 0)
        return;
    for (int row = 0; row < db_count(forgotten); row++) {
        int64_t generation = naming_generation(family, db_get_text(forgotten, row, "id"));
        Operation *latest = latest_of_reference(call->reference, batch->operations);
        if (generation <= (latest ? latest->generation : -1) ||
            (generation == 0 && goes_under_its_own_key(call) && key_is_taken(batch, call)))
            continue;
        Operation *operation = stand_in(call, family, generation, latest, batch->moment.now);
        operation_restored(operation, db_get_int(forgotten, row, "first_seen"), &batch->moment);
        batch_add(batch, operation);
        batch_note(batch, operation->id, "restored", "", json_new_object());
        if (latest)
            batch_supersede(batch, latest, operation);
        g_ptr_array_add(restored, operation);
    }
}

bool batch_restore(Batch *batch, const GPtrArray *calls, Forgotten answers, Error *error)
{
    for (int row = 0; row < db_count(answers.behind); row++)
        g_ptr_array_add(batch->behind, (char *)db_get_text(answers.behind, row, "account"));
    if (db_count(answers.forgotten) == 0)
        return true;
    g_autoptr(GPtrArray) restored = g_ptr_array_new();
    EACH (const Operation, call, calls) {
        if (!batch_is_behind(batch, call->account))
            restore_reference(batch, call, answers.forgotten, restored);
    }
    return batch_adopt(batch, restored, error);
}
