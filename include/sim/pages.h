/* Walking ordered records, a page at a time. */
#pragma once

#include "sim/call.h"

typedef struct {
    const GPtrArray *records;
    int64_t from, to;     /* `created`, inclusive */
    const Record *cursor; /* start just past it, or NULL */
    bool ascending;
    bool skips_withheld;
    int64_t limit;
    bool (*accept)(Bytes json, const void *context); /* or NULL for all */
    const void *context;
    bool by_identity; /* `accept` looks at id or time, so alike records may fare differently */
} Walk;

/* The live records met, in the order of the walk. The array is the caller's. */
GPtrArray *walk_page(const Walk *walk, bool *has_more);
bool walk_accepts(const Walk *walk, const Record *record);

/* An unfinished JSON object that starts with the records as `data`. */
GString *page_begin(const GPtrArray *page);

/* An opaque token for the place after `page` among the results of `query`, and its inverse, which
 * gives NULL for a bad one. The caller frees the strings. */
char *page_token(const char *query, const GPtrArray *page);
const Record *page_token_read(const Account *account, const char *token, char **query);

/* The newest `created` that shows, under the setting `lag`. */
int64_t visible_until(const Call *call, const char *lag);

/* The call's `limit`, or 0 after refusing it. */
int64_t page_limit(Call *call, int64_t most);

/* Sets `owner[field]` to the first page of its children of a type. */
void embed_list(Call *call, cJSON *owner, const char *field, const char *type);
