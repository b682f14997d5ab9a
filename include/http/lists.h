/* What the store gives, as the API's JSON: lists in Stripe's manner, and single items. The caller
 * owns each GString.
 */
#pragma once

#include "http/api.h"
#include "store/page.h"

/* Put these among a route's fields, and ask the store for list_page. Its limit is one more than
 * will be shown, to learn whether there are more. */
/* clang-format off */
#define LIMIT_FIELD {"limit", FIELD_INT, "How many to give; 10 if left out.", .min = 1, .max = 100}
#define CURSOR_FIELD {"starting_after", FIELD_TEXT, "The last id of the page before.", .max = 255}
#define NUMBER_CURSOR_FIELD {"starting_after", FIELD_INT, "The last id of the page before.", .max = INT64_MAX}
#define LIST_FIELDS LIMIT_FIELD, CURSOR_FIELD
/* clang-format on */
ListPage list_page(const ApiCall *call);

/* The filter that the boolean field `name` asks for. */
Want list_want(const cJSON *input, const char *name);

/* Appends an item's members to the object that is open in `out`. */
typedef void (*PutMembers)(GString *out, const void *item);

/* Each gives NULL for NULL, so that it can take a store function's result unchecked. */
GString *page_json(const ApiCall *call, const GPtrArray *items, PutMembers put);
GString *item_json(const void *item, PutMembers put);

/* page_json with its object still open, for more members. */
GString *page_begin(const ApiCall *call, const GPtrArray *items, PutMembers put);

/* For a list that page_json cannot make: its elements go between these. */
GString *list_begin(void);
GString *list_end(GString *out, bool has_more);
