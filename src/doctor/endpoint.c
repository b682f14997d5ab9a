/* The webhook endpoints at Stripe that point to Closeout. */
#include "base/json.h"
#include "doctor/checks.h"
#include "stripe/endpoints.h"

/* In older API versions, an event does not carry its request's idempotency key. */
#define OLDEST_USEFUL_VERSION "2017-05-25"

/* Events whose delivery Stripe waits for. */
static const struct {
    const char *type, *harm, *fix;
} risky_events[] = {
    {"invoice.created", "while Closeout is down, Stripe holds invoices back for up to 72 hours",
     "Remove invoice.created. Closeout reads it from the event list."},
    {"*", "that includes invoice.created, so an outage holds invoices back for up to 72 hours",
     "Choose event types one by one, and leave out invoice.created."},
    {"issuing_authorization.request", "Stripe expects a decision, which Closeout never gives",
     "Remove issuing_authorization.request."},
};

static void check_events(Doctor *doctor, const cJSON *endpoint, const char *id)
{
    static const char check[] = "endpoint_events";
    int warnings = doctor->counts[CHECK_WARNING];
    for (size_t i = 0; i < G_N_ELEMENTS(risky_events); i++) {
        if (endpoint_names(endpoint, risky_events[i].type))
            diagnose(doctor, check, CHECK_WARNING, risky_events[i].fix, "%s takes %s: %s.", id,
                     risky_events[i].type, risky_events[i].harm);
    }
    g_autoptr(GString) fix = g_string_new(NULL);
    for (const char *const *type = recommended_events; *type; type++) {
        if (!endpoint_takes(endpoint, *type))
            g_string_append_printf(fix, "%s%s", fix->len ? ", " : "Add ", *type);
    }
    if (fix->len)
        diagnose(doctor, check, CHECK_WARNING, g_string_append_c(fix, '.')->str,
                 "%s leaves out events about money, which then wait for the next poll.", id);
    if (doctor->counts[CHECK_WARNING] == warnings)
        diagnose(doctor, check, CHECK_OK, NULL, "%s takes the events that matter.", id);
}

/* Versions of one named release only add fields, so their objects have the same shape. */
static const char *release_of(const char *version)
{
    const char *name = strchr(version, '.');
    return name ? name : version;
}

static void check_version(Doctor *doctor, const cJSON *endpoint, const char *id,
                          const char *read_version)
{
    static const char check[] = "endpoint_version";
    static const char fix[] = "Make a new endpoint with the version that Closeout reads in.";
    const char *version = json_string(endpoint, "api_version");
    if (!version)
        diagnose(doctor, check, CHECK_WARNING, fix,
                 "%s has no version of its own, so its events change with the account's.", id);
    else if (strcmp(version, OLDEST_USEFUL_VERSION) < 0)
        diagnose(doctor, check, CHECK_PROBLEM, fix,
                 "%s sends %s, whose events do not carry idempotency keys.", id, version);
    else if (read_version && !same(release_of(version), release_of(read_version)))
        diagnose(doctor, check, CHECK_WARNING, fix,
                 "%s sends %s, but Closeout reads in %s, so stored objects differ in shape.", id,
                 version, read_version);
    else
        diagnose(doctor, check, CHECK_OK, NULL, "%s sends %s.", id, version);
}

static void check_listed(Doctor *doctor, const cJSON *endpoints, const char *read_version)
{
    bool found = false;
    const cJSON *endpoint;
    cJSON_ArrayForEach (endpoint, endpoints) {
        g_autofree char *address = endpoint_address(endpoint);
        const char *id = json_string(endpoint, "id");
        if (!address || !id)
            continue;
        found = true;
        if (!same(json_string(endpoint, "status"), "enabled")) {
            diagnose(doctor, "endpoint", CHECK_PROBLEM,
                     "Enable it in the Dashboard, or delete it if it has been replaced.",
                     "%s, for %s, is disabled.", id, address);
            continue;
        }
        diagnose(doctor, "endpoint", CHECK_OK, NULL, "%s sends to %s.", id, address);
        check_version(doctor, endpoint, id, read_version);
        check_events(doctor, endpoint, id);
    }
    /* In a sandbox, `stripe listen` forwards events without an endpoint. */
    if (!found)
        diagnose(doctor, "endpoint", doctor->config->livemode ? CHECK_PROBLEM : CHECK_WARNING,
                 "Add one in the Dashboard, with a public address that ends in " WEBHOOK_PATH ".",
                 "No webhook endpoint at Stripe points to Closeout.");
}

void check_endpoints(Doctor *doctor)
{
    g_autoptr(HttpReply) reply = doctor_ask_stripe(doctor, ENDPOINT_LIST);
    if (reply->status != 200) {
        Error error = {0};
        stripe_fail(reply, ENDPOINT_LIST, &error);
        diagnose(doctor, "endpoint", CHECK_WARNING,
                 "Let the key read webhook endpoints, or check them in the Dashboard.", "%s",
                 error.message);
        return;
    }
    g_autoptr(cJSON) list = json_parse(bytes_in(reply->body));
    check_listed(doctor, json_get(list, "data"), http_reply_header(reply, "Stripe-Version"));
}
