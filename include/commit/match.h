/* Shows sightings to the locked operations, and notes in their timelines what that told them. */
#pragma once

#include "commit/batch.h"

/* Turns stored events and objects (lists of Recalled, or NULL) back into evidence. */
Evidence *match_read_recalled(const Batch *batch, const GPtrArray *events,
                              const GPtrArray *objects);

/* Shows `earlier` to every operation. That is safe to repeat. */
void match_earlier_evidence(Batch *batch);

/* Shows all evidence to every operation, new ones included, and proposes findings for orphans. */
bool match_evidence(Batch *batch, Error *error);
