/* Appends JSON to a buffer. `key` is NULL for an array's element; commas place themselves. */
#pragma once

#include "base/bytes.h"
#include "base/clock.h"

/* A new buffer holding "{", for json_end_object to finish. */
GString *json_new_object(void);

void json_begin_object(GString *out, const char *key);
GString *json_end_object(GString *out);
void json_begin_array(GString *out, const char *key);
GString *json_end_array(GString *out);

/* NULL is written as null, and bytes that are not UTF-8 as U+FFFD. */
void json_put_string(GString *out, const char *key, const char *value);
void json_put_int(GString *out, const char *key, int64_t value);
void json_put_bool(GString *out, const char *key, bool value);
void json_put_null(GString *out, const char *key);

/* Unix seconds, or null for 0. */
void json_put_time(GString *out, const char *key, Millis moment);

/* `json` is already JSON; none is written as null. */
void json_put_raw(GString *out, const char *key, Bytes json);

/* A tree from json_parse_input: keys sorted, numbers as they were written. */
void json_put_canonical(GString *out, const char *key, const cJSON *value);
