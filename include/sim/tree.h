/* Building and printing JSON trees. Setters replace a member of the same name. */
#pragma once

#include "base/json.h"

/* Takes `value`, and returns it. */
cJSON *tree_set(cJSON *object, const char *key, cJSON *value);
void tree_set_string(cJSON *object, const char *key, const char *value); /* NULL is null */
void tree_set_int(cJSON *object, const char *key, int64_t value);
void tree_set_bool(cJSON *object, const char *key, bool value);
void tree_add_to(cJSON *object, const char *key, int64_t amount);

/* The object under `key`, made if there is none. */
cJSON *tree_child(cJSON *object, const char *key);

/* Copies those of the space-separated `keys` that `from` has. */
void tree_copy(cJSON *into, const cJSON *from, const char *keys);

/* Objects are merged; any other value replaces what was there. */
void tree_merge(cJSON *into, const cJSON *from);

/* Compact, in the tree's own order, with whole numbers exact. The caller frees it. */
GString *tree_print(const cJSON *value);

/* JSON text laid out as Stripe lays out a webhook. The caller frees it. */
GString *text_indented(Bytes json);

/* The text of the member at a dotted path, or none. */
Bytes text_at(Bytes json, const char *path);

/* A string's content, or any other value's text; NULL for none or null. The caller frees it. */
char *text_value(Bytes json);

/* Whether `word` is among the space-separated `words`. Either may be NULL. */
bool has_word(const char *words, const char *word);
