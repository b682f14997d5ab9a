/* The guards against a second charge: whether a proposed call is new, known, or must not go. */
#pragma once

#include "base/error.h"
#include "core/operation.h"

/* What the guards look at. Each list may hold more than is needed. */
typedef struct {
    /* The operations that share the proposal's reference, id, key or request, and those that act on
     * its target or on an object of its reference. */
    const GPtrArray *operations;
    const GPtrArray
        *readings;          /* of Sighting: objects read from Stripe for this proposal; or NULL */
    const GPtrArray *twins; /* further operations with an equal request, only to look at; or NULL */
    Millis now;
} Surroundings;

typedef enum {
    ADMIT_REFUSED,
    ADMIT_NEW,
    ADMIT_CORRECTED,  /* new, and it goes out under the key of `other`, which never ran */
    ADMIT_KNOWN,      /* the same request as `other` */
    ADMIT_AFTER_READ, /* the object of `other` must be read from Stripe first */
    ADMIT_AFTER_TWIN, /* an equal call is on its way to Stripe, and has to end first */
} AdmissionKind;

typedef struct {
    AdmissionKind kind;
    Operation *other; /* the known operation, the one to replace or the one in the way; or NULL */
    const Operation
        *replacement; /* the newest of the reference, if a known one has been replaced */
} Admission;

Admission admit(const Operation *proposal, const Surroundings *around, Error *error);

/* The newest of `operations` that has this reference, or NULL. */
Operation *latest_of_reference(const char *reference, const GPtrArray *operations);

/* The parts of admit that have a file of their own. */
Admission admit_replacement(const Operation *proposal, Operation *latest,
                            const Surroundings *around, Error *error);

/* The replacement that a confirm or a pay could duplicate, since it took the place of the payment
 * that the call acts on. NULL if there is none. */
Operation *admission_target_replacement(const Operation *call, const Surroundings *around);
