/* Puts an admitted proposal into a batch. */
#pragma once

#include "commit/batch.h"
#include "core/admission.h"

/* For ADMIT_NEW and ADMIT_CORRECTED. Gives the new operation, or NULL. */
Operation *record_proposal(Batch *batch, const Operation *proposal, Admission admission,
                           Error *error);
