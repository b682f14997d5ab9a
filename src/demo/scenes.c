/* The demo plays a shop. Each outcome is read back from Closeout's API, and held against what the
 * simulator knows really happened. */
#include "demo/scenes.h"

#include "base/json_write.h"

#include <inttypes.h>
#include <stdio.h>

#define PATIENCE (2 * MINUTE)
#define POLL_PAUSE (SECOND / 10)

enum {
    CUSTOMERS = 1500,
    PAGE_SIZE = 50,
    PAGES_BEFORE_CRASH = 10,
};

typedef struct {
    const char *title;
    const char *record; /* more fields for POST /v1/operations */
    const char *fault;  /* the fields of a simulated fault, or NULL */
    bool lists_lag;     /* keeps a search from winning the race with what the scene shows */
    const char *state, *resolved_by;
    int64_t payments;
} Scene;

static const Scene SCENES[] = {
    {"A clean payment", "'send': false", NULL, true, "executed", "response", 1},
    {"The reply is lost, so Closeout sends the same key again", "'send': true",
     "'kind': 'lost_reply'", true, "executed", "response", 1},
    {"Stripe answers 500 but took the money; a webhook follows", "'send': false",
     "'kind': '500_after'", true, "executed", "webhook", 1},
    {"Stripe answers 500 but took the money; no webhook ever comes", "'send': false",
     "'kind': '500_after', 'events': false", false, "executed", "object_list", 1},
    {"Stripe answers 500 and did nothing (the settling time is cut to 2 s)", "'retry_window': 2",
     "'kind': '500_before'", false, "absent", NULL, 0},
};

static const char *word(const cJSON *object, const char *key)
{
    const char *value = json_string(object, key);
    return value ? value : "-";
}

static void tell_stripe(Stage *stage, const char *path, const char *body)
{
    stage_ask(stage, &stage->stripe, path, body);
}

/* A payment's first webhook shows only that it was made; a later one shows how it went. */
static bool is_settled(const cJSON *operation)
{
    const char *state = word(operation, "state");
    return !same(state, "pending") && !same(state, "unknown") &&
           !same(word(operation, "result"), "processing");
}

static bool is_midway(const cJSON *import)
{
    return json_int(import, "pages", 0) >= PAGES_BEFORE_CRASH;
}

static bool has_ended(const cJSON *import)
{
    return !same(word(import, "state"), "running");
}

/* Gives the last answer, whether or not it became `ready`. */
static const cJSON *watch(Stage *stage, const char *path, bool (*ready)(const cJSON *))
{
    Millis give_up = clock_steady() + PATIENCE;
    const cJSON *answer;
    do
        answer = stage_ask(stage, &stage->service, path, NULL);
    while (!ready(answer) && clock_steady() < give_up && stage_pause(stage, POLL_PAUSE));
    return answer;
}

/* As an app does: it calls Stripe with Closeout's key and metadata, and reports the reply. */
static void pay_and_report(Stage *stage, const cJSON *operation)
{
    const char *id = word(operation, "id");
    const HttpReply *reply = stage_call(
        stage, &stage->stripe, "POST", "/v1/payment_intents",
        stage_text(stage, "Idempotency-Key: %s", word(operation, "idempotency_key")),
        stage_text(stage,
                   "amount=%" PRId64 "&currency=usd&confirm=true&payment_method=pm_card_visa"
                   "&off_session=true&metadata[closeout_operation]=%s",
                   json_int(operation, "amount", 0), id));
    if (!reply)
        return;
    g_autoptr(GString) report = json_new_object();
    json_put_int(report, "status", reply->status);
    json_put_raw(report, "body", bytes_in(reply->body));
    json_put_string(report, "request_id", http_reply_header(reply, "Request-Id"));
    const HttpReply *answer = stage_call(
        stage, &stage->service, "POST", stage_text(stage, "/v1/operations/%s/attempts", id),
        "Content-Type: application/json", json_end_object(report)->str);
    g_autoptr(cJSON) after = answer ? json_parse(bytes_in(answer->body)) : NULL;
    if (after)
        printf("   The shop reports Stripe's %u, and Closeout says: %s\n", reply->status,
               word(after, "state"));
}

static bool judge(const Stage *stage, bool right, const char *expected)
{
    if (!right && !stage->error.kind)
        printf("   WRONG: expected %s.\n", expected);
    return right;
}

static bool play_payment(Stage *stage, const Scene *scene, int number)
{
    int lag = scene->lists_lag ? 3600 : 0;
    tell_stripe(stage, "/sim/settings",
                stage_text(stage,
                           "{'list_lag': %d, 'lagging_lists': '/v1/payment_intents', "
                           "'event_lag': %d, 'redirect_methods': true}",
                           lag, lag));
    tell_stripe(stage, "/sim/webhooks", "{'mode': 'hold'}");
    if (scene->fault)
        tell_stripe(stage, "/sim/faults",
                    stage_text(stage, "{'method': 'POST', %s}", scene->fault));

    const cJSON *operation = stage_ask(
        stage, &stage->service, "/v1/operations",
        stage_text(stage,
                   "{'reference': 'order-100%d/charge', 'path': '/v1/payment_intents', %s, "
                   "'params': {'amount': %d, 'currency': 'usd', 'confirm': true, "
                   "'payment_method': 'pm_card_visa', 'off_session': true}}",
                   number, scene->record, number * 1200));
    const char *id = word(operation, "id");
    if (same(word(operation, "way"), "recorded"))
        pay_and_report(stage, operation);
    if (same(scene->resolved_by, "webhook"))
        tell_stripe(stage, "/sim/webhooks/release", "{}");
    operation = watch(stage, stage_text(stage, "/v1/operations/%s", id), is_settled);
    tell_stripe(stage, "/sim/webhooks", "{'mode': 'deliver'}");
    tell_stripe(stage, "/sim/webhooks/release", "{}");

    const cJSON *truth =
        stage_ask(stage, &stage->stripe,
                  stage_text(stage, "/sim/ledger?outcome=executed&operation=%s", id), NULL);
    int64_t payments = json_int(truth, "total", -1);
    if (truth)
        printf("   %s: state=%s result=%s resolved_by=%s\n   %s\n   Payments really made: %" PRId64
               "\n",
               word(operation, "reference"), word(operation, "state"), word(operation, "result"),
               word(operation, "resolved_by"), word(operation, "reason"), payments);
    return judge(
        stage,
        same(word(operation, "state"), scene->state) && payments == scene->payments &&
            (!scene->resolved_by || same(word(operation, "resolved_by"), scene->resolved_by)),
        stage_text(stage, "%s, with %" PRId64 " made", scene->state, scene->payments));
}

static bool play_import(Stage *stage)
{
    tell_stripe(stage, "/sim/seed",
                stage_text(stage, "{'type': 'customer', 'count': %d}", CUSTOMERS));
    /* Stripe stalls after some pages, so that the kill lands midway on a machine of any speed. */
    tell_stripe(stage, "/sim/faults",
                stage_text(stage,
                           "{'kind': 'delay', 'path': '/v1/customers', 'skip': %d, "
                           "'count': -1, 'delay_ms': 2000}",
                           PAGES_BEFORE_CRASH));
    const cJSON *import =
        stage_ask(stage, &stage->service, "/v1/imports",
                  stage_text(stage, "{'path': '/v1/customers', 'page_size': %d}", PAGE_SIZE));
    const char *path = stage_text(stage, "/v1/imports/%s", word(import, "id"));
    import = watch(stage, path, is_midway);
    int64_t before = json_int(import, "objects", 0);
    if (import)
        printf("   %" PRId64 " of %d customers are stored. kill -9, and start again.\n", before,
               CUSTOMERS);
    stage_crash_service(stage);
    stage_call(stage, &stage->stripe, "DELETE", "/sim/faults", NULL, NULL);

    import = watch(stage, path, has_ended);
    int64_t fresh = json_int(import, "new", 0);
    int64_t objects = json_int(import, "objects", 0);
    if (import)
        printf("   state=%s objects=%" PRId64 " new=%" PRId64 " pages=%" PRId64 "\n",
               word(import, "state"), objects, fresh, json_int(import, "pages", 0));
    return judge(stage,
                 before > 0 && before < CUSTOMERS && same(word(import, "state"), "complete") &&
                     fresh == CUSTOMERS && objects == CUSTOMERS,
                 "it to go on from its checkpoint, and store each customer once");
}

bool demo_play(Stage *stage)
{
    bool right = true;
    int number = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(SCENES) && !stage->error.kind; i++) {
        printf("\n%d. %s\n", ++number, SCENES[i].title);
        right &= play_payment(stage, &SCENES[i], number);
    }
    if (stage->error.kind)
        return false;
    printf("\n%d. Closeout is killed in the middle of an import\n", ++number);
    return play_import(stage) && right;
}
