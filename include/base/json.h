/* Reading JSON. cJSON builds the tree; its printer loses digits, so nothing is ever re-printed
 * by it. Every getter accepts NULL and a value of the wrong type. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    JSON_MAX_INPUT_DEPTH = 64,
    JSON_MAX_INPUT_VALUES = 100000, /* in one request */
    JSON_MAX_VALUES = 500000,
};

/* One whole value with nothing after it, or NULL; also NULL past JSON_MAX_VALUES. */
cJSON *json_parse(Bytes text);

/* For what people send us: an object in UTF-8, with no repeated key and no NUL. Each number keeps
 * its exact spelling in `valuestring`. */
cJSON *json_parse_input(Bytes text, Error *error);

const cJSON *json_get(const cJSON *object, const char *key);
const char *json_string(const cJSON *object, const char *key);
bool json_is_true(const cJSON *object, const char *key);

/* The id in a member that holds either an id or, when Stripe has expanded it, the whole object. */
const char *json_id(const cJSON *object, const char *key);

/* `otherwise` unless the member is a whole number that a double holds exactly. */
int64_t json_int(const cJSON *object, const char *key, int64_t otherwise);
