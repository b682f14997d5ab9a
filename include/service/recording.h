/* Puts an admitted proposal into the books. */
#pragma once

#include "core/admission.h"
#include "service/books.h"

/* For ADMIT_NEW and ADMIT_CORRECTED. Gives the new operation, or NULL. */
Operation *record_proposal(Books *books, const Operation *proposal, Admission admission,
                           Error *error);
