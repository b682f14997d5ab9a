/* How operations turned out, over time. */
#include "base/json_write.h"
#include "http/lists.h"
#include "http/routes.h"
#include "store/status.h"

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

static void put_counts(GString *out, const GPtrArray *counts, int64_t period)
{
    json_begin_object(out, "counts");
    EACH (const OutcomeCount, count, counts) {
        const Operation counted = {.state = count->state, .result = count->result};
        if (count->period == period)
            json_put_int(out, operation_outcome_name(&counted), count->count);
    }
    json_end_object(out);
}

/* The newest operations are counted first, so reaching MAX_COUNTED cuts off the oldest periods. */
static int64_t first_complete_period(const GPtrArray *counts)
{
    int64_t total = 0;
    EACH (const OutcomeCount, count, counts)
        total += count->count;
    return total < MAX_COUNTED ? 0 : ((const OutcomeCount *)counts->pdata[0])->period + 1;
}

static GString *list_outcomes(ApiCall *call, Db *db, Error *error)
{
    Millis length = same(json_string(call->input, "interval"), "day") ? DAY : HOUR;
    int64_t periods = field_int(call->input, "periods", USUAL_PERIODS);
    Millis now = clock_now();
    Millis present = now - (now + field_int(call->input, "utc_offset", 0) * SECOND) % length;
    Millis start = present - (periods - 1) * length;
    const GPtrArray *counts =
        status_count_outcomes(db, (OutcomeQuery){start, length, MAX_COUNTED}, error);
    if (!counts)
        return NULL;
    int64_t first_complete = first_complete_period(counts);
    GString *out = list_begin();
    for (int64_t period = 0; period < periods; period++) {
        json_begin_object(out, NULL);
        json_put_time(out, "from", start + period * length);
        json_put_time(out, "to", start + (period + 1) * length - SECOND);
        json_put_bool(out, "complete", period >= first_complete);
        put_counts(out, counts, period);
        json_end_object(out);
    }
    return list_end(out, false);
}

static const ApiRoute outcome_routes[] = {
    {"GET", "/v1/outcomes", ROLE_READ,
     "Count operations by hour or day, and by how they turned out", outcome_fields,
     .query = list_outcomes},
    {0}};

void mount_outcome_routes(Api *api)
{
    api_mount(api, outcome_routes, NULL, 0);
}
