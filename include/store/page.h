/* What the lists that people ask for have in common. */
#pragma once

#include <stdint.h>

typedef struct {
    int64_t limit;
    const char *after_id; /* the last id of the page before; NULL for the first page */
    int64_t after_number; /* likewise where ids are numbers; 0 for the first page */
} ListPage;

/* A filter on something that is true or false. */
typedef enum {
    WANT_EITHER,
    WANT_TRUE,
    WANT_FALSE,
} Want;
