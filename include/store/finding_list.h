/* Findings, as people ask for them. */
#pragma once

#include "core/finding_json.h"
#include "store/db.h"
#include "store/page.h"

/* A member that is left at zero lets every finding through. */
typedef struct {
    const char *kind, *operation_id;
    Want open;
} FindingFilter;

/* Of StoredFinding, newest first. */
const GPtrArray *finding_list(Db *db, const FindingFilter *filter, ListPage page, Error *error);
const StoredFinding *finding_get(Db *db, const char *id, Error *error);
