/* The pieces of JSON that every section of a report has in common. */
#pragma once

#include "base/json_write.h"

/* Begins the section `name` with its total, and leaves it open. */
void section_begin(GString *out, const char *name, int64_t total);

/* Ends a section with its `data`: `items` is a JSON array that is still open. */
void section_end(GString *out, GString *items);

/* Null for NO_AMOUNT. */
void json_put_amount(GString *out, const char *key, int64_t amount);

/* Null for the account itself. */
void json_put_account(GString *out, const char *key, const char *account);
