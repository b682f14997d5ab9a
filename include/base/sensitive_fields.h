/* Which of Stripe's fields hold something that must not be kept. For redact.c. */
#pragma once

#include "base/bytes.h"

/* The JSON object that a field is in. */
typedef struct {
    Bytes name;       /* the key that holds it, or that holds the list that it is in */
    Bytes type;       /* its member "object", if that has been passed already */
    Bytes text;       /* from its brace to the end of the document */
    Bytes outer_text; /* the same for the object around it */
    const char *path; /* the call's path, if this object is its top-level parameters */
} FieldHolder;

enum {
    FIELD_FILTER_SIZE = 2048
};

/* A table that rules out most keys with one look-up. If it is false at a key's field_filter_slot,
 * no rule names that key. */
const bool *sensitive_key_filter(void);

/* `key` must not be empty. */
static inline size_t field_filter_slot(Bytes key)
{
    const unsigned char *letters = (const unsigned char *)key.data;
    return (key.size * 331 + (size_t)letters[0] * 37 + letters[key.size - 1]) % FIELD_FILTER_SIZE;
}

bool field_is_sensitive(const FieldHolder *holder, Bytes key, Bytes value);

/* 13 to 19 digits that pass a card's checksum, with any spaces and dashes. */
bool is_card_number(Bytes text);
