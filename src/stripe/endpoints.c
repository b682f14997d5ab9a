#include "stripe/endpoints.h"

/* clang-format off */
const char *const recommended_events[] = {
    "payment_intent.created", "payment_intent.processing", "payment_intent.succeeded",
    "payment_intent.payment_failed", "payment_intent.canceled", "payment_intent.requires_action",
    "payment_intent.amount_capturable_updated",
    "charge.pending", "charge.succeeded", "charge.failed", "charge.captured", "charge.refunded",
    "charge.updated", "charge.dispute.created", "charge.dispute.updated", "charge.dispute.closed",
    "refund.created", "refund.updated", "refund.failed",
    "transfer.created", "transfer.reversed",
    "payout.created", "payout.updated", "payout.paid", "payout.failed", "payout.canceled",
    "invoice.finalized", "invoice.paid", "invoice.payment_failed", "invoice.voided",
    "checkout.session.completed", "checkout.session.expired",
    "checkout.session.async_payment_succeeded", "checkout.session.async_payment_failed", NULL};
/* clang-format on */

char *endpoint_address(const cJSON *endpoint)
{
    const char *url = json_string(endpoint, "url");
    g_autoptr(GUri) uri = url ? g_uri_parse(url, G_URI_FLAGS_NONE, NULL) : NULL;
    if (!uri || !g_str_has_suffix(g_uri_get_path(uri), WEBHOOK_PATH))
        return NULL;
    /* A query may hold a proxy's secret, so it is left out. */
    return g_uri_to_string_partial(uri, G_URI_HIDE_USERINFO | G_URI_HIDE_QUERY);
}

bool endpoint_names(const cJSON *endpoint, const char *entry)
{
    const cJSON *enabled;
    cJSON_ArrayForEach (enabled, json_get(endpoint, "enabled_events")) {
        if (same(cJSON_GetStringValue(enabled), entry))
            return true;
    }
    return false;
}

bool endpoint_takes(const cJSON *endpoint, const char *type)
{
    return endpoint_names(endpoint, type) || endpoint_names(endpoint, "*");
}

bool webhook_is_expected(const char *type, const EndpointClues *clues)
{
    int candidates = 0;
    int takers = 0;
    const cJSON *endpoint;
    cJSON_ArrayForEach (endpoint, clues->listed) {
        g_autofree char *address = endpoint_address(endpoint);
        /* An endpoint with an application is for the events of connected accounts. */
        if (!address || json_string(endpoint, "application"))
            continue;
        candidates++;
        takers += endpoint_takes(endpoint, type);
    }
    /* The user's own app often has an endpoint at /webhooks/stripe too, so Closeout cannot tell
     * which is its own. If only some of them take this type, it is expected only after a webhook of
     * this type has really come. */
    if (candidates > 0)
        return takers == candidates || (takers > 0 && clues->has_delivered_type);
    return clues->has_delivered_type ||
           (clues->is_unheard_of && g_strv_contains(recommended_events, type));
}
