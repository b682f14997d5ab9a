/* What a route accepts, in its query or its body. Anything else is refused by name. */
#pragma once

#include "base/json.h"
#include "core/period.h"

typedef enum {
    FIELD_TEXT,
    FIELD_INT,
    FIELD_BOOL,
    FIELD_OBJECT,
    FIELD_ANY,
    FIELD_RANGE, /* one second, or an object of gt, gte, lt and lte */
} FieldType;

typedef struct {
    const char *name; /* NULL ends a list of them */
    FieldType type;
    const char *help;
    bool required;
    int64_t min, max;           /* of an integer; for text, `max` is its size if not 0 */
    const char *const *choices; /* for text; NULLs among them are skipped */
    size_t choice_count;
} Field;

#define CHOICES(names) .choices = (names), .choice_count = G_N_ELEMENTS(names)

/* With `separator` between them. The caller frees it. */
char *choices_joined(const char *const *choices, size_t count, const char *separator);

/* `in_query`: every value is text, whatever it stands for. A null counts as left out. */
bool fields_check(const Field *fields, const cJSON *input, bool in_query, Error *error);

/* For input that has been checked. */
bool field_given(const cJSON *input, const char *name);
int64_t field_int(const cJSON *input, const char *name, int64_t otherwise);
bool field_bool(const cJSON *input, const char *name);

/* The first and last second of a range, each 0 if it is open there. */
typedef struct {
    int64_t from, to;
} Range;
Range field_range(const cJSON *input, const char *name);
