#include "sync/missed_webhooks.h"

#include "commit/findings.h"
#include "store/recovery.h"
#include "store/webhooks.h"
#include "stripe/endpoints.h"
#include "sync/watched.h"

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
static cJSON *read_endpoints(Pacing *pacing, Db *db, Error *error)
{
    g_autoptr(HttpReply) reply =
        pacing_read_briefly(pacing, db, PURPOSE_EVENTS, ENDPOINT_LIST, error);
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

bool missed_webhooks_judge(Pacing *pacing, Db *db, const char *account, Error *error)
{
    g_autoptr(GPtrArray) watched = watched_types();
    UnjudgedEvents events = {account, watched};
    const GPtrArray *unjudged =
        webhooks_list_unjudged(db, events, clock_now() - DELIVERY_MEMORY, error);
    if (!unjudged || unjudged->len == 0)
        return unjudged != NULL;

    /* A platform need not have an endpoint for its connected accounts, so for them only deliveries
     * count. If Stripe is away, the events are judged after the next catch-up. */
    bool own = !*account;
    Error unread = {0};
    g_autoptr(cJSON) endpoints = own ? read_endpoints(pacing, db, &unread) : NULL;
    if (unread.kind != ERROR_NONE)
        return true;

    g_autoptr(GPtrArray) judged = g_ptr_array_new();
    g_autoptr(GPtrArray) expected = g_ptr_array_new();
    EACH (const UnjudgedType, each, unjudged) {
        char *type = (char *)each->type;
        EndpointClues clues = {.listed = json_get(endpoints, "data"),
                               .has_delivered_type = each->type_delivered,
                               .is_unheard_of = own && !each->any_delivered};
        g_ptr_array_add(judged, type);
        if (webhook_is_expected(type, &clues))
            g_ptr_array_add(expected, type);
    }
    return webhooks_judge(db, events, judged, expected, error);
}

bool missed_webhooks_listen(const Config *config, Db *db, GPtrArray *findings, Error *error)
{
    g_autoptr(GPtrArray) types = watched_types();
    Millis grace = CLAMP(config->event_poll, 3 * SECOND, DELIVERY_GRACE);
    Silence silence;
    recovery_send_notice(db);
    if (!webhooks_measure_silence(db, types, clock_now() - grace, &silence, error))
        return false;
    g_autofree char *subject = g_strdup_printf("%" PRId64, silence.since);
    if (silence.missed >= MISSED_EVENTS_THAT_MEAN_SILENCE)
        findings_add(findings, FINDING_WEBHOOK_SILENCE, NULL, subject, NULL,
                     "Stripe lists %" PRId64
                     " events about money that came by no webhook, and none "
                     "has arrived since. Check the endpoint, its secret and its certificate.",
                     silence.missed);
    return true;
}
