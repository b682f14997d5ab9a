#include "sync/missed_webhooks.h"

#include "commit/findings.h"
#include "stripe/endpoints.h"
#include "sync/pacing.h"
#include "sync/recurring_reads.h"

#include <inttypes.h>

/* A type that has not come for this long may have been taken off the endpoint. */
#define DELIVERY_MEMORY (30 * DAY)

/* How long a webhook may take before its event counts as missed. */
#define DELIVERY_GRACE (5 * MINUTE)

enum {
    /* One lost webhook on a quiet day is not silence. */
    MISSED_EVENTS_THAT_MEAN_SILENCE = 3
};

/* Gives NULL with no error if the key may not read them, which only `doctor` asks of it. */
static cJSON *read_endpoints(Service *service, Db *db, Error *error)
{
    g_autoptr(HttpReply) reply =
        pacing_read_briefly(service, db, PURPOSE_EVENTS, ENDPOINT_LIST, error);
    if (!reply)
        return NULL;
    if (reply->status == 200)
        return json_parse(bytes_in(reply->body));
    Error refusal = {0};
    stripe_fail(reply, ENDPOINT_LIST, &refusal);
    if (refusal.kind == ERROR_UNAVAILABLE)
        *error = refusal;
    return NULL;
}

bool missed_webhooks_judge(Service *service, Db *db, const char *account, Error *error)
{
    g_autoptr(GPtrArray) watched = schedules_watched_types();
    const DbRows *unjudged = db_query(
        db, SQL_WEBHOOKS_UNJUDGED_TYPES,
        DB_ARGS(db_text(account), db_texts(watched), db_time(clock_now() - DELIVERY_MEMORY)),
        error);
    if (db_count(unjudged) == 0)
        return unjudged != NULL;

    /* A platform need not have an endpoint for its connected accounts, so for them only deliveries
     * count. If Stripe is away, the events are judged after the next catch-up. */
    bool own = !*account;
    Error unread = {0};
    g_autoptr(cJSON) endpoints = own ? read_endpoints(service, db, &unread) : NULL;
    if (unread.kind != ERROR_NONE)
        return true;

    g_autoptr(GPtrArray) judged = g_ptr_array_new();
    g_autoptr(GPtrArray) expected = g_ptr_array_new();
    for (int row = 0; row < db_count(unjudged); row++) {
        char *type = (char *)db_get_text(unjudged, row, "type");
        EndpointClues clues = {.listed = json_get(endpoints, "data"),
                               .has_delivered_type = db_get_bool(unjudged, row, "type_delivered"),
                               .is_unheard_of =
                                   own && !db_get_bool(unjudged, row, "any_delivered")};
        g_ptr_array_add(judged, type);
        if (webhook_is_expected(type, &clues))
            g_ptr_array_add(expected, type);
    }
    return db_query(
               db, SQL_WEBHOOKS_JUDGE,
               DB_ARGS(db_text(account), db_texts(watched), db_texts(judged), db_texts(expected)),
               error) != NULL;
}

bool missed_webhooks_listen(Service *service, Db *db, GPtrArray *findings, Error *error)
{
    g_autoptr(GPtrArray) types = schedules_watched_types();
    Millis grace = CLAMP(service->config->event_poll, 3 * SECOND, DELIVERY_GRACE);
    const DbRows *silence = db_query(db, SQL_SCHEDULES_SILENCE,
                                     DB_ARGS(db_texts(types), db_time(clock_now() - grace)), error);
    if (!silence)
        return false;
    int64_t missed = db_get_int(silence, 0, "missed");
    g_autofree char *subject = g_strdup_printf("%" PRId64, db_get_int(silence, 0, "since"));
    if (missed >= MISSED_EVENTS_THAT_MEAN_SILENCE)
        findings_add(findings, FINDING_WEBHOOK_SILENCE, NULL, subject, NULL,
                     "Stripe lists %" PRId64
                     " events about money that came by no webhook, and none "
                     "has arrived since. Check the endpoint, its secret and its certificate.",
                     missed);
    return true;
}
