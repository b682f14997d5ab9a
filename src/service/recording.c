#include "service/recording.h"

#include "service/identity.h"
#include "stripe/call.h"

static bool relative_has_its_key(const Books *books, const Operation *operation)
{
    EACH (const Operation, known, books->operations) {
        if (same(known->reference, operation->reference) &&
            same(known->idempotency_key, operation->idempotency_key))
            return true;
    }
    return false;
}

static bool name_as_replacement(const Books *books, Operation *operation, Admission admission,
                                Error *error)
{
    const Operation *replaced = admission.other;
    /* Under the key of a declined payment, Stripe would only replay the decline. */
    if (admission.kind == ADMIT_NEW && operation->way == WAY_GATEWAY && operation->callers_key &&
        relative_has_its_key(books, operation)) {
        operation->given_key = operation->idempotency_key;
        operation->callers_key = false;
    }
    operation->supersedes = operation_keep(operation, replaced->id);
    if (!call_set_generation(operation, &credentials_of(books->service)->tenant,
                             replaced->generation + 1, error))
        return false;
    if (admission.kind == ADMIT_CORRECTED) {
        operation->idempotency_key = operation_keep(operation, replaced->idempotency_key);
        operation->given_key = operation_keep(operation, replaced->given_key);
        operation->callers_key = true;
        operation->signs |= SIGN_KEY_INHERITED;
    }
    return true;
}

Operation *record_proposal(Books *books, const Operation *proposal, Admission admission,
                           Error *error)
{
    g_autoptr(Operation) operation = operation_copy(proposal);
    if (admission.other && !name_as_replacement(books, operation, admission, error))
        return NULL;
    operation_recorded(operation, &books->moment);
    books_add(books, operation);
    if (admission.other)
        books_supersede(books, admission.other, operation);
    return g_steal_pointer(&operation);
}
