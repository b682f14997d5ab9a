#include "commit/restore.h"

#include "base/json_write.h"
#include "core/admission.h"
#include "core/naming.h"

/* The key of a gateway call that replaces nothing, unless it is the call's id. */
static const char *first_gateway_key(const Operation *call)
{
    return call->way == WAY_GATEWAY && !call->supersedes ? operation_callers_key(call) : NULL;
}

static void traces_free(void *traces)
{
    g_free((char *)((Traces *)traces)->family);
    g_free(traces);
}

Memory restore_send_questions(Batch *batch, const GPtrArray *calls)
{
    if (calls->len == 0)
        return (Memory){0};
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    g_autoptr(GPtrArray) all_traces = g_ptr_array_new_with_free_func(traces_free);
    EACH (const Operation, call, calls) {
        const char *key = first_gateway_key(call);
        Traces traces = {.family = naming_family(batch_tenant(batch)->seed, call->reference),
                         .account = call->account,
                         .own_key = call->given_key ? NULL : key,
                         .invented_key = call->given_key ? key : NULL};
        g_ptr_array_add(all_traces, g_memdup2(&traces, sizeof traces));
        if (!g_ptr_array_find_with_equal_func(accounts, call->account, g_str_equal, NULL))
            g_ptr_array_add(accounts, (char *)call->account);
    }
    const LaggingAccounts *lagging = recovery_send_find_lagging(batch->db, accounts);
    return (Memory){lagging, recovery_send_find_forgotten(batch->db, all_traces)};
}

static bool key_is_taken(const Batch *batch, const char *key, const char *account)
{
    EACH (const Operation, known, batch->operations) {
        if (same(known->idempotency_key, key) && same(known->account, account))
            return true;
    }
    return false;
}

/* The forgotten request is taken to be like `call`. It is known to be that request only if `call`
 * is a repeat of that very generation. */
static Operation *stand_in(const Operation *call, const Forgotten *forgotten, const char *key,
                           int64_t generation, const char *supersedes)
{
    Operation *operation = operation_copy_request(call);
    operation->id = operation_keep(operation, forgotten->id);
    operation->idempotency_key = key ? operation_keep(operation, key) : operation->id;
    operation->callers_key = key != NULL;
    operation->generation = generation;
    operation->supersedes = operation_keep(operation, supersedes);
    operation->body = operation->secrets_hash = operation->given_key = NULL;
    operation->target_before = NULL;
    if (g_strcmp0(supersedes, call->supersedes) != 0) {
        operation->params = "{}";
        operation->request_hash = NULL;
        operation->moves_money |= operation->payable;
    }
    return operation;
}

static Operation *restore_one(Batch *batch, const Operation *call, const char *family,
                              const Forgotten *forgotten)
{
    int64_t generation = naming_generation(family, forgotten->id);
    Operation *latest = latest_of_reference(call->reference, batch->operations);
    const char *key = forgotten->key;
    if (!key && generation == 0 && !call->given_key)
        key = first_gateway_key(call);
    int64_t next = latest ? latest->generation + 1 : 0;
    /* Events are read newest first, so those of the generations in between may be still to come. */
    bool may_skip_one = generation > next && batch_is_lagging(batch, call->account);
    if (generation < next || may_skip_one || key_is_taken(batch, key, call->account))
        return NULL;

    g_autofree char *previous = generation > 0 ? naming_id(family, generation - 1) : NULL;
    bool follows_latest = latest && generation == next;
    Operation *operation =
        stand_in(call, forgotten, key, generation, follows_latest ? latest->id : previous);
    operation->created = batch->moment.now;
    operation_restored(operation, forgotten->first_seen, &batch->moment);
    batch_add(batch, operation);
    batch_note(batch, operation->id, "restored", "", json_new_object());
    if (latest)
        batch_supersede(batch, latest, operation);
    return operation;
}

void restore_forgotten(Batch *batch, const GPtrArray *calls, Memory memory, GPtrArray *restored)
{
    if (calls->len == 0)
        return;
    const GPtrArray *lagging = recovery_lagging(memory.lagging);
    EACH (const LaggingAccount, account, lagging)
        g_ptr_array_add(batch->lagging, (char *)account->account);
    if (lagging->len > 0)
        recovery_send_notice(batch->db);

    const GPtrArray *all_forgotten = recovery_forgotten(memory.forgotten);
    for (guint i = 0; i < calls->len && all_forgotten->len > 0; i++) {
        const Operation *call = calls->pdata[i];
        g_autofree char *family = naming_family(batch_tenant(batch)->seed, call->reference);
        /* A caller who records it under its old id gives its whole request. */
        if (call->has_callers_id && naming_generation(family, call->id) >= 0)
            continue;
        EACH (const Forgotten, forgotten, all_forgotten) {
            Operation *operation = restore_one(batch, call, family, forgotten);
            if (operation)
                g_ptr_array_add(restored, operation);
        }
    }
}
