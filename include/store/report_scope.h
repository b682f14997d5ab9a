/* What a report's figures are about. */
#pragma once

#include "core/period.h"

typedef struct {
    const char *account;
    Period period;
    int64_t position; /* movements that were stored after it are left out */
    int64_t limit;    /* of the items in a list */
} ReportScope;

/* For src/store: the first five arguments of each statement that takes a scope. */
#define SCOPE_ARGS(scope)                                                                  \
    db_text((scope)->account), db_time((scope)->period.from), db_time((scope)->period.to), \
        db_int((scope)->position), db_int((scope)->limit)
