/* How operations turned out, over time. */
#include "http/lists.h"

enum {
    USUAL_PERIODS = 24,
    MAX_PERIODS = 100,
    MAX_COUNTED = 250000,
    MAX_UTC_OFFSET = 14 * 3600,
};

static const char *const intervals[] = {"hour", "day"};

static const Field outcome_fields[] = {
    {"interval", FIELD_TEXT, "The length of a period; hour if left out.", CHOICES(intervals)},
    {"periods", FIELD_INT, "How many, ending with the present one; 24 if left out.", .min = 1,
     .max = MAX_PERIODS},
    {"utc_offset", FIELD_INT, "Seconds east of UTC of the clock that periods begin by.",
     .min = -MAX_UTC_OFFSET, .max = MAX_UTC_OFFSET},
    {0}};

static GString *list_outcomes(ApiCall *call, Db *db, Error *error)
{
    Millis length = same(json_string(call->input, "interval"), "day") ? DAY : HOUR;
    int64_t periods = field_int(call->input, "periods", USUAL_PERIODS);
    Millis now = clock_now();
    Millis present = now - (now + field_int(call->input, "utc_offset", 0) * SECOND) % length;
    const DbRows *rows =
        db_query(db, SQL_STATUS_OUTCOMES,
                 DB_ARGS(db_time(present - (periods - 1) * length), db_int(length / SECOND),
                         db_int(periods), db_int(MAX_COUNTED)),
                 error);
    if (!rows)
        return NULL;
    GString *out = list_begin();
    for (int row = 0; row < db_count(rows); row++)
        put_row_columns(out, rows, row);
    return list_end(out, false);
}

const ApiRoute outcome_routes[] = {{"GET", "/v1/outcomes", ROLE_READ,
                                    "Count operations by hour or day, and by how they turned out",
                                    outcome_fields, .query = list_outcomes},
                                   {0}};
