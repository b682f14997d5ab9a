/* JSON as text, for what a cJSON tree cannot give: the received bytes of each value. These do not
 * validate, and never read outside the text that they are given. */
#pragma once

#include "base/bytes.h"

typedef enum {
    JSON_END,
    JSON_OPEN,
    JSON_CLOSE,
    JSON_KEY,
    JSON_STRING,
    JSON_NUMBER,
    JSON_WORD, /* true, false, null, or whatever else is there */
} JsonTokenKind;

typedef struct {
    JsonTokenKind kind;
    Bytes text; /* of a key or a string: what is between the quotes, still escaped */
} JsonToken;

typedef struct {
    const char *at, *end;
} JsonScanner;

JsonScanner json_scanner(Bytes text);
JsonToken json_scan(JsonScanner *scanner);

/* For refusing a text before its tree is built. */
bool json_has_more_values(Bytes text, size_t limit);

/* The text of an object's member, or none. */
Bytes json_text_member(Bytes object, const char *key);

/* The text from the start of that member's value to the end of the document. It lets a caller look
 * inside a large value without first scanning to its end. */
Bytes json_text_from_member(Bytes object, const char *key);

/* Walks an array: json_text_next gives each element's text, then none. */
JsonScanner json_text_elements(Bytes array);
Bytes json_text_next(JsonScanner *elements);

/* The first \u escape that jsonb refuses (a NUL, half a surrogate pair, bad digits), or NULL. */
const char *json_find_bad_escape(Bytes text);

/* Turns each such escape into U+FFFD, in place; one with bad digits into "??" and those digits. */
void json_repair_escapes(GString *text);
