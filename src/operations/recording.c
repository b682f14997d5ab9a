#include "operations/recording.h"

#include "stripe/call.h"

static bool relative_has_its_key(const Batch *batch, const Operation *operation)
{
    EACH (const Operation, known, batch->operations) {
        if (same(known->reference, operation->reference) &&
            same(known->idempotency_key, operation->idempotency_key))
            return true;
    }
    return false;
}

static bool name_as_replacement(const Batch *batch, Operation *operation, Admission admission,
                                Error *error)
{
    const Operation *replaced = admission.other;
    /* Under the key of a declined payment, Stripe would only replay the decline. */
    if (admission.kind == ADMIT_NEW && operation->way == WAY_GATEWAY && operation->callers_key &&
        relative_has_its_key(batch, operation)) {
        operation->given_key = operation->idempotency_key;
        operation->callers_key = false;
    }
    operation->supersedes = operation_keep(operation, replaced->id);
    if (!call_set_generation(operation, batch_tenant(batch), replaced->generation + 1, error))
        return false;
    if (admission.kind == ADMIT_CORRECTED) {
        operation->idempotency_key = operation_keep(operation, replaced->idempotency_key);
        operation->given_key = operation_keep(operation, replaced->given_key);
        operation->callers_key = true;
        operation->signs |= SIGN_KEY_INHERITED;
    }
    return true;
}

Operation *record_proposal(Batch *batch, const Operation *proposal, Admission admission,
                           Error *error)
{
    g_autoptr(Operation) operation = operation_copy(proposal);
    if (admission.other && !name_as_replacement(batch, operation, admission, error))
        return NULL;
    operation_recorded(operation, &batch->moment);
    batch_add(batch, operation);
    if (admission.other)
        batch_supersede(batch, admission.other, operation);
    return g_steal_pointer(&operation);
}
