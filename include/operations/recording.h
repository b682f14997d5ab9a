/* Puts an admitted proposal into the books. */
#pragma once

#include "commit/batch.h"
#include "core/admission.h"
#include "service/parts.h"

/* For ADMIT_NEW and ADMIT_CORRECTED. Gives the new operation, or NULL. */
Operation *record_proposal(Batch *batch, const Operation *proposal, Admission admission,
                           Error *error);
