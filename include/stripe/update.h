/* Compares the values that an update sent with what its object now shows. */
#pragma once

#include "base/bytes.h"

enum {
    UPDATE_MARK_SIZE = 8
};

typedef struct {
    int equal, different;
    int hidden; /* values that the object does not show, such as a card's token or "now" */
    char mark[UPDATE_MARK_SIZE + 1]; /* a hash of what the object has in the compared fields */
} UpdateComparison;

/* Whether it sets anything that could be compared. */
bool update_sets_values(const cJSON *params);

UpdateComparison update_compare(const cJSON *params, const cJSON *object);
