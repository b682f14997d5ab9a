/* Stripe's four ways of paging, on the wire. */
#pragma once

#include "base/error.h"
#include "core/checkpoint.h"
#include "stripe/observe.h"

enum {
    MAX_PAGE_SIZE = 100
};

/* The path and query of the page after `window`'s checkpoint; the caller frees it. A `page_size` of
 * 0 means the largest that the list allows. */
char *page_request(const Window *window, int64_t page_size);

/* Adds the page's objects to the evidence, leaving out those that belong to another window.
 * `outline`'s strings last as long as the evidence. */
bool page_observe(const Origin *origin, const Window *window, Bytes body, PageOutline *outline,
                  Error *error);

/* Whether an error reply says that the cursor is no longer any good. */
bool page_cursor_is_dead(const Window *window, unsigned status, const cJSON *error);
